#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"
#include "core/media/image.h"

#include <memory>
#include <vector>

namespace semblance {

struct DescriptorOptions;

/// What a channel's vectors measure, which decides how they are prepared and weighted.
enum class Channel : std::uint8_t { Texture, Colour };

/// A picture as a grid of blocks, with one vector a block in each channel.
struct Description {
    /// In blocks.
    Size grid;
    /// Indexed by Channel. Each is blocks × dimensions, the blocks row by row.
    std::vector<Matrix> channels;
    /// A unit vector for the whole picture; empty unless a network gives one.
    Vector whole;
    /// Subject::embedding, if the options ask for one.
    Vector embedding;
    /// What each block counts for, with a mean of 1; empty if all count alike.
    Vector salience;

    [[nodiscard]] const Matrix& operator[](Channel channel) const {
        return channels[static_cast<std::size_t>(channel)];
    }
};

/// What a picture is described from.
struct Subject {
    /// The working image.
    Image image;
    /// From packTokens(), if the descriptor is a network's.
    Bytes tokens;
    /// A unit vector, if the options ask for one.
    Vector embedding;
};

/// Every member is safe to call from several threads.
class Descriptor {
public:
    virtual ~Descriptor() = default;

    /// In pixels of the working image.
    [[nodiscard]] virtual int blockSide() const = 0;
    /// The length of a block's vector in Channel::Texture.
    [[nodiscard]] virtual Index textureLength() const = 0;
    /// That of Description::whole.
    [[nodiscard]] virtual Index wholeLength() const { return 0; }
    [[nodiscard]] virtual Description describe(const Subject& subject) const = 0;
};

[[nodiscard]] std::shared_ptr<const Descriptor> makeDescriptor(const DescriptorOptions& options);

} // namespace semblance
