#include "core/media/video/frame_converter.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/opencv_view.h"

extern "C" {
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <opencv2/core.hpp>

#include <algorithm>
#include <cstring>

namespace semblance {
namespace {

using DisplayMatrix = std::array<std::int32_t, 9>;

DisplayMatrix displayMatrixOf(const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const AVPacketSideData* side =
        av_packet_side_data_get(stream.codecpar->coded_side_data,
                                stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* data = side != nullptr ? side->data : nullptr;
    const std::size_t size = side != nullptr ? side->size : 0;
#else
    std::size_t size = 0;
    const std::uint8_t* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
#endif
    DisplayMatrix matrix{};
    if (data != nullptr && size >= sizeof matrix) {
        std::memcpy(matrix.data(), data, sizeof matrix);
    }
    return matrix;
}

bool isInterlaced(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_INTERLACED
    return hasFlag(frame.flags, AV_FRAME_FLAG_INTERLACED);
#else
    return frame.interlaced_frame != 0;
#endif
}

/// Where a frame names none, it is guessed from the size, as players do.
int colourMatrixOf(const AVFrame& frame) {
    constexpr Size largestStandardDefinition{1024, 576};
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) {
        return frame.colorspace;
    }
    return std::max(frame.width, frame.height) > largestStandardDefinition.width &&
                   std::min(frame.width, frame.height) > largestStandardDefinition.height
               ? SWS_CS_ITU709
               : SWS_CS_ITU601;
}

bool hasFullRange(const AVFrame& frame) {
    const char* name = av_get_pix_fmt_name(static_cast<AVPixelFormat>(frame.format));
    return frame.color_range == AVCOL_RANGE_JPEG ||
           (name != nullptr && std::string_view(name).starts_with("yuvj"));
}

} // namespace

FrameConverter::FrameConverter(const AVStream& stream, Purpose purpose)
    : purpose_(purpose),
      pixelShape_(stream.sample_aspect_ratio),
      scaler_(nullptr, sws_freeContext) {
    // It takes (x, y) to (m0 x + m3 y, m1 x + m4 y).
    const DisplayMatrix m = displayMatrixOf(stream);
    transposes_ = std::abs(std::int64_t{m[1]}) > std::abs(std::int64_t{m[0]});
    mirrorsAcross_ = (transposes_ ? m[3] : m[0]) < 0;
    mirrorsDown_ = (transposes_ ? m[1] : m[4]) < 0;
}

Size FrameConverter::sizeOf(const AVFrame& frame) const {
    // No format has pixels that are further from square.
    constexpr double mostStretch = 4;
    const AVRational shape = pixelShape_.num > 0 ? pixelShape_ : frame.sample_aspect_ratio;
    const double stretch = shape.num > 0 && shape.den > 0
                               ? std::clamp(av_q2d(shape), 1 / mostStretch, mostStretch)
                               : 1;
    const int width = std::max(1, static_cast<int>(std::lround(frame.width * stretch)));
    return transposes_ ? Size{frame.height, width} : Size{width, frame.height};
}

void FrameConverter::prepare(const Scaling& scaling) {
    if (scaler_ && scaling == scaling_) {
        return;
    }
    constexpr int careful = SWS_AREA + SWS_ACCURATE_RND + SWS_FULL_CHR_H_INT;
    constexpr int quick = SWS_BILINEAR;
    const int flags = purpose_ == Purpose::Playing ? quick : careful;
    scaler_.reset(sws_getContext(
        scaling.from.width, scaling.from.height, static_cast<AVPixelFormat>(scaling.format),
        scaling.to.width, scaling.to.height, AV_PIX_FMT_RGB24, flags, nullptr, nullptr, nullptr));
    if (!scaler_) {
        throw Error(translate("its frames cannot be converted"));
    }
    constexpr int unchanged = 65'536;
    const int* matrix = sws_getCoefficients(scaling.matrix);
    sws_setColorspaceDetails(scaler_.get(), matrix, scaling.fullRange ? 1 : 0, matrix, 1, 0,
                             unchanged, unchanged);
    scaling_ = scaling;
}

void FrameConverter::mapColours(const AVFrame& frame, Image& image) {
    const CodedColour colour{frame.color_primaries, frame.color_trc};
    if (!colour.differsFromSrgb()) {
        return;
    }
    if (!cube_ || !cube_->isFor(colour)) {
        cube_.emplace(colour);
    }
    cube_->apply(image);
}

Image FrameConverter::convert(const AVFrame& frame, Size size) {
    // Two fields show two moments, so only one is taken.
    const int fields = isInterlaced(frame) && frame.height >= 4 ? 2 : 1;
    std::array<int, AV_NUM_DATA_POINTERS> strides{};
    std::ranges::transform(frame.linesize, strides.begin(), [=](int own) { return own * fields; });
    const Size stored = transposes_ ? Size{size.height, size.width} : size;
    prepare({{frame.width, frame.height / fields},
             stored,
             frame.format,
             colourMatrixOf(frame),
             hasFullRange(frame)});

    // The scaler writes whole vectors, also past the end of a row.
    constexpr int vectorPixels = 64;
    const cv::Mat padded(stored.height + 1, (stored.width / vectorPixels + 2) * vectorPixels,
                         CV_8UC3);
    const std::array<std::uint8_t*, 4> planes{padded.data};
    const std::array<int, 4> paddedStrides{static_cast<int>(padded.step)};
    sws_scale(scaler_.get(), frame.data, strides.data(), 0, frame.height / fields, planes.data(),
              paddedStrides.data());

    const cv::Mat scaled = padded({0, 0, stored.width, stored.height});
    Image image(size);
    cv::Mat upright = asMat(image);
    if (transposes_) {
        cv::transpose(scaled, upright);
    } else {
        scaled.copyTo(upright);
    }
    if (mirrorsAcross_) {
        cv::flip(upright, upright, 1);
    }
    if (mirrorsDown_) {
        cv::flip(upright, upright, 0);
    }
    mapColours(frame, image);
    return image;
}

} // namespace semblance
