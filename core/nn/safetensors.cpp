#include "core/nn/safetensors.h"

#include "core/base/error.h"

#include <cstring>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace semblance {

// The file is the length of a JSON header, the header, and the data that its offsets point into.
Tensors::Tensors(ByteView file) try {
    const auto require = [](bool sound) {
        if (!sound) {
            throw Error("it is not a whole safetensors file");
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
        if (entry.value("dtype", "") == "F32") {
            const auto [first, end] = entry.at("data_offsets").get<std::array<std::size_t, 2>>();
            require(first <= end && end <= data.size() && (end - first) % sizeof(float) == 0);
            data_.emplace(name, data.subspan(first, end - first));
        }
    }
} catch (const nlohmann::json::exception&) {
    throw Error("its safetensors header cannot be read");
}

Vector Tensors::vector(const std::string& name) const {
    return matrix(name, 1);
}

Matrix Tensors::matrix(const std::string& name, Index rows) const {
    const auto found = data_.find(name);
    const Index size = found == data_.end() ? 0 : std::ssize(found->second) / Index{sizeof(float)};
    if (size == 0 || size % rows != 0) {
        throw Error(fmt::format("its tensor {} is missing or has the wrong shape", name));
    }
    Matrix values(rows, size / rows);
    std::memcpy(values.data(), found->second.data(), found->second.size());
    return values;
}

} // namespace semblance
