#pragma once

#include "core/base/matrix.h"
#include "core/features/options.h"
#include "core/image/image.h"

#include <memory>
#include <vector>

namespace semblance {

/// What a channel's vectors measure, which decides how they are prepared and weighted.
enum class Channel : std::uint8_t { Texture, Colour };

/// A picture as a grid of blocks, with one vector a block in each channel.
struct Description {
    /// In blocks.
    Size grid;
    /// Indexed by Channel. Each is blocks × dimensions, the blocks row by row.
    std::vector<Matrix> channels;

    [[nodiscard]] const Matrix& operator[](Channel channel) const {
        return channels[static_cast<std::size_t>(channel)];
    }
};

class Descriptor {
public:
    virtual ~Descriptor() = default;

    /// Takes a working image. Safe to call from several threads.
    [[nodiscard]] virtual Description describe(const Image& image) const = 0;
};

[[nodiscard]] std::shared_ptr<const Descriptor> makeDescriptor(const DescriptorOptions& options);

} // namespace semblance
