#include "core/nn/safetensors.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <cstring>
#include <nlohmann/json.hpp>

namespace semblance {

// The file is the length of a JSON header, the header, and the data that its offsets point into.
Tensors::Tensors(ByteView file, std::function<void()> afterCopy) try
    : afterCopy_(std::move(afterCopy)) {
    const auto require = [](bool sound) {
        if (!sound) {
            throw Error(translate("it is not a whole safetensors file"));
        }
    };
    std::uint64_t length = 0;
    require(file.size() >= sizeof length);
    std::memcpy(&length, file.data(), sizeof length);
    file = file.subspan(sizeof length);
    require(length <= file.size());

    const auto header = nlohmann::json::parse(asText(file.first(length)));
    const ByteView data = file.subspan(length);
    for (const auto& [name, entry] : header.items()) {
        if (name != "__metadata__") {
            const auto [first, end] = entry.at("data_offsets").get<std::array<std::size_t, 2>>();
            require(first <= end && end <= data.size());
            entries_[name] = {entry.at("dtype"), data.subspan(first, end - first)};
        }
    }
} catch (const nlohmann::json::exception&) {
    throw Error(translate("its safetensors header cannot be read"));
}

ByteView Tensors::dataOf(const std::string& name, std::string_view type, std::size_t unit) const {
    const auto found = entries_.find(name);
    if (found == entries_.end() || found->second.type != type || found->second.data.empty() ||
        found->second.data.size() % unit != 0) {
        throw Error(translate("its tensor {} is missing or has the wrong shape", name));
    }
    return found->second.data;
}

Vector Tensors::vector(const std::string& name) const {
    return matrix(name, 1);
}

Matrix Tensors::matrix(const std::string& name, Index rows) const {
    const ByteView data = dataOf(name, typeName<float>, rows * sizeof(float));
    Matrix values(rows, std::ssize(data) / Index{sizeof(float)} / rows);
    std::memcpy(values.data(), data.data(), data.size());
    if (afterCopy_) {
        afterCopy_();
    }
    return values;
}

Bytes TensorWriter::take() {
    const auto aligned = [](std::size_t size) {
        constexpr std::size_t cacheLine = 64;
        return (size + cacheLine - 1) / cacheLine * cacheLine;
    };
    nlohmann::json header;
    std::size_t end = 0;
    for (const Entry& entry : entries_) {
        header[entry.name] = {{"dtype", entry.type},
                              {"shape", {entry.size}},
                              {"data_offsets", {end, end + entry.data.size()}}};
        end += aligned(entry.data.size());
    }
    const std::string text = header.dump();
    Bytes file(aligned(sizeof(std::uint64_t) + text.size()), ' ');
    const std::uint64_t length = file.size() - sizeof length;
    std::memcpy(file.data(), &length, sizeof length);
    std::ranges::copy(text, file.begin() + sizeof length);
    file.reserve(file.size() + end);
    for (Entry& entry : std::exchange(entries_, {})) {
        const Bytes data = std::move(entry.data);
        file.insert(file.end(), data.begin(), data.end());
        file.resize(aligned(file.size()));
    }
    return file;
}

} // namespace semblance
