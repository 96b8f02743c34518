#include "core/nn/weights.h"

#include "core/base/error.h"
#include "core/platform/download.h"
#include "core/platform/user_folders.h"

#include <array>
#include <cstdlib>
#include <fmt/format.h>
#include <openssl/sha.h>

namespace semblance {
namespace {

constexpr std::string_view weightsFileName = "model.safetensors";

Bytes checked(Bytes bytes, const PublishedWeights& weights) {
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    SHA256(bytes.data(), bytes.size(), digest.data());
    if (fmt::format("{:02x}", fmt::join(digest, "")) != weights.sha256) {
        throw Error(
            fmt::format("it is damaged or is not {}: its checksum is wrong", weights.repository));
    }
    return bytes;
}

Bytes fromFolder(const std::filesystem::path& folder, const PublishedWeights& weights) {
    const std::filesystem::path file = folder / weightsFileName;
    try {
        return checked(readFile(file, weights.size), weights);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

Bytes fromHub(const PublishedWeights& weights, Job& job) {
    const char* chosen = std::getenv("HF_ENDPOINT");
    const std::string_view hub =
        chosen != nullptr && chosen[0] != '\0' ? chosen : "https://huggingface.co";
    const std::string url =
        fmt::format("{}/{}/resolve/main/{}", hub.substr(0, hub.find_last_not_of('/') + 1),
                    weights.repository, weightsFileName);
    job.begin("Downloading the network", static_cast<std::int64_t>(weights.size));
    try {
        return checked(download(url, weights.size, job), weights);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot download {}: {}. Nothing was changed. Check the connection "
                                "and try again, or give a folder that holds the file",
                                url, error.what()));
    }
}

} // namespace

std::filesystem::path PublishedWeights::file() const {
    return userDataFolder() / "networks" / repository / weightsFileName;
}

Bytes PublishedWeights::read() const {
    try {
        return fromFolder(file().parent_path(), *this);
    } catch (const Error& error) {
        throw Error(
            fmt::format("the network's weights cannot be used ({}). To get them, choose Recognise "
                        "objects in the window's menu, or run `semblance weights`",
                        error.what()));
    }
}

bool PublishedWeights::isKept() const try { return !read().empty(); } catch (const Error&) {
    return false;
}

void PublishedWeights::obtain(const std::optional<std::filesystem::path>& folder, Job& job) const {
    if (!isKept()) {
        const Bytes bytes = folder ? fromFolder(*folder, *this) : fromHub(*this, job);
        std::error_code reportedByWriteFile;
        create_directories(file().parent_path(), reportedByWriteFile);
        writeFile(file(), bytes);
    }
}

} // namespace semblance
