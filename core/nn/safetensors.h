#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"

#include <map>
#include <string>

namespace semblance {

/// The 32-bit float tensors of a safetensors file. It must not outlive the bytes.
class Tensors {
public:
    /// Throws Error with the cause alone.
    explicit Tensors(ByteView file);

    [[nodiscard]] bool has(const std::string& name) const { return data_.contains(name); }
    /// The elements in storage order. Both throw Error if there is no such tensor.
    [[nodiscard]] Vector vector(const std::string& name) const;
    [[nodiscard]] Matrix matrix(const std::string& name, Index rows) const;

private:
    std::map<std::string, ByteView> data_;
};

} // namespace semblance
