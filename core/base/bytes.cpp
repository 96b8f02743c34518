#include "core/base/bytes.h"

#include "core/base/causes.h"
#include "core/base/error.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <cerrno>
#include <fstream>
#include <random>

namespace semblance {

std::uint64_t hashOf(ByteView bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::optional<std::uint64_t> hashOfFile(const std::filesystem::path& file) {
    const std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> state(XXH3_createState(),
                                                                                XXH3_freeState);
    XXH3_64bits_reset(state.get());
    std::ifstream in(file, std::ios::binary);
    std::vector<char> piece(std::size_t{1} << 16);
    while (in) {
        in.read(piece.data(), std::ssize(piece));
        XXH3_64bits_update(state.get(), piece.data(), in.gcount());
    }
    return in.eof() ? std::optional(XXH3_64bits_digest(state.get())) : std::nullopt;
}

Bytes readFile(const std::filesystem::path& file, std::uintmax_t maxBytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw Error(error.message());
    }
    if (size > maxBytes) {
        throw Error(translate(causes::tooManyMegabytes, maxBytes / 1'000'000));
    }
    Bytes bytes(size);
    std::ifstream in(file, std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw Error(in.eof() ? translate("the file changed while it was read")
                             : std::generic_category().message(errno));
    }
    return bytes;
}

void writeFile(const std::filesystem::path& file, ByteView bytes) {
    const std::filesystem::path partial =
        fmt::format("{}.{}.part", file.string(), std::random_device()());
    std::ofstream out(partial, std::ios::binary);
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    out.close();
    std::error_code error;
    if (out) {
        std::filesystem::rename(partial, file, error);
    } else {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        const std::string cause = error.message();
        std::filesystem::remove(partial, error);
        throw Error(translate("cannot write {}: {}", file.string(), cause));
    }
}

} // namespace semblance
