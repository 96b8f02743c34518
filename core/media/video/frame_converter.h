#pragma once

#include "core/media/image.h"
#include "core/media/video/colour_cube.h"
#include "core/media/video/ffmpeg.h"

struct SwsContext;

namespace semblance {

/// Makes upright sRGB pictures of a stream's frames.
class FrameConverter {
public:
    /// For playing, colours are rounded less carefully, which is several times quicker.
    enum class Purpose : std::uint8_t { Still, Playing };

    explicit FrameConverter(const AVStream& stream, Purpose purpose = Purpose::Still);

    /// As it is shown: upright, and with square pixels.
    [[nodiscard]] Size sizeOf(const AVFrame& frame) const;
    /// `size` is upright. Throws Error with the cause alone.
    [[nodiscard]] Image convert(const AVFrame& frame, Size size);

private:
    /// All that a scaler is made for.
    struct Scaling {
        Size from;
        Size to;
        int format = 0;
        int matrix = 0;
        bool fullRange = false;

        friend bool operator==(const Scaling&, const Scaling&) = default;
    };

    void prepare(const Scaling& scaling);
    void mapColours(const AVFrame& frame, Image& image);

    Purpose purpose_;
    AVRational pixelShape_;
    /// The mirrorings come after the transposition.
    bool transposes_ = false;
    bool mirrorsAcross_ = false;
    bool mirrorsDown_ = false;
    Scaling scaling_;
    std::unique_ptr<SwsContext, void (*)(SwsContext*)> scaler_;
    std::optional<ColourCube> cube_;
};

} // namespace semblance
