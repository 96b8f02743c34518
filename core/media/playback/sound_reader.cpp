#include "core/media/playback/sound_reader.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/playback/frame_stepper.h"
#include "core/platform/sound_output.h"

extern "C" {
#include <libavutil/opt.h>
#include <libswresample/swresample.h>
}

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

const AVStream& soundOf(const VideoInput& input) {
    if (input.audio() == nullptr) {
        throw Error(translate("it has no sound"));
    }
    return *input.audio();
}

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * SoundOutput::rate)) *
           SoundOutput::channels;
}

void releaseResampler(SwrContext* resampler) {
    swr_free(&resampler);
}

/// Null if FFmpeg cannot convert that frame. `blends` puts the mean of all channels on both sides.
SwrContext* newResampler(AVFrame& frame, bool blends) {
    const int channels = frame.ch_layout.nb_channels;
    AVChannelLayout stereo{};
    av_channel_layout_default(&stereo, SoundOutput::channels);
    AVChannelLayout unnamed{.order = AV_CHANNEL_ORDER_UNSPEC, .nb_channels = channels};
    SwrContext* resampler = nullptr;
    if (swr_alloc_set_opts2(&resampler, &stereo, AV_SAMPLE_FMT_FLT, SoundOutput::rate,
                            blends ? &unnamed : &frame.ch_layout,
                            static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0,
                            nullptr) < 0) {
        return nullptr;
    }
    // Surround sound would clip when it is mixed down.
    av_opt_set_double(resampler, "rematrix_maxval", 1, 0);
    const std::vector mean(std::size_t{SoundOutput::channels} * channels, 1.0 / channels);
    if ((blends && swr_set_matrix(resampler, mean.data(), channels) < 0) ||
        swr_init(resampler) < 0) {
        swr_free(&resampler);
    }
    return resampler;
}

} // namespace

SoundReader::SoundReader(const std::filesystem::path& file)
    : input_(file), decoder_(input_, soundOf(input_)), resampler_(nullptr, releaseResampler) {}

SoundReader::~SoundReader() {
    av_channel_layout_uninit(&layout_);
}

void SoundReader::seek(double second) {
    // A decoder needs a run-up, and a file may hold its sound ahead of its picture.
    constexpr double runUp = 1;
    input_.seek(std::max(second - runUp, 0.0));
    decoder_.flush();
    resampler_.reset();
    silence_ = 0;
    decoded_.clear();
    second_ = second;
    placed_ = readAll_ = ended_ = false;
}

std::vector<float> SoundReader::take(std::size_t count) {
    constexpr int mostSteps = 500;
    std::vector<float> samples;
    for (int step = 0; step < mostSteps && samples.size() < count && !atEnd(); ++step) {
        if (silence_ == 0 && decoded_.empty()) {
            decodeMore();
        }
        const std::size_t silent = std::min(silence_, count - samples.size());
        samples.resize(samples.size() + silent);
        silence_ -= silent;
        const auto end = decoded_.begin() + static_cast<std::ptrdiff_t>(
                                                std::min(decoded_.size(), count - samples.size()));
        samples.insert(samples.end(), decoded_.begin(), end);
        decoded_.erase(decoded_.begin(), end);
    }
    return samples;
}

void SoundReader::decodeMore() {
    if (const std::optional<double> second = decoder_.receive(*frame_)) {
        if (prepareResampler()) {
            place(*second);
        }
    } else if (readAll_) {
        ended_ = true;
    } else if (!input_.read(*packet_)) {
        decoder_.send(nullptr);
        readAll_ = true;
    } else if (packet_->stream_index == input_.audio()->index) {
        decoder_.send(packet_.get());
    }
}

bool SoundReader::prepareResampler() {
    constexpr int longestFrameSeconds = 60;
    if (frame_->ch_layout.nb_channels <= 0 ||
        frame_->nb_samples / longestFrameSeconds >= frame_->sample_rate) {
        return false;
    }
    if (!resampler_ || frame_->sample_rate != rate_ || frame_->format != format_ ||
        av_channel_layout_compare(&frame_->ch_layout, &layout_) != 0) {
        rate_ = frame_->sample_rate;
        format_ = frame_->format;
        av_channel_layout_copy(&layout_, &frame_->ch_layout);
        resampler_.reset(newResampler(*frame_, false));
        if (!resampler_) {
            resampler_.reset(newResampler(*frame_, true));
        }
    }
    return resampler_ != nullptr;
}

void SoundReader::place(double second) {
    const int room = std::max(swr_get_out_samples(resampler_.get(), frame_->nb_samples), 1);
    decoded_.resize(std::size_t{SoundOutput::channels} * room);
    auto* out = reinterpret_cast<std::uint8_t*>(decoded_.data());
    const int made =
        swr_convert(resampler_.get(), &out, room,
                    const_cast<const std::uint8_t**>(frame_->extended_data), frame_->nb_samples);
    decoded_.resize(std::size_t{SoundOutput::channels} * std::max(made, 0));

    // Times jitter in many files. Less than this does not show, while mending it would click.
    constexpr double tolerance = 0.04;
    const double gap = isPastEnd(input_, second) ? 0 : second - second_;
    if (!placed_ || std::abs(gap) > tolerance) {
        constexpr double longestGap = 1e6;
        const std::size_t samples = samplesIn(std::min(std::abs(gap), longestGap));
        if (gap > 0) {
            silence_ = samples;
        } else {
            decoded_.erase(decoded_.begin(),
                           decoded_.begin() +
                               static_cast<std::ptrdiff_t>(std::min(samples, decoded_.size())));
        }
    }
    placed_ = placed_ || !decoded_.empty();
    second_ +=
        static_cast<double>(silence_ + decoded_.size()) / SoundOutput::channels / SoundOutput::rate;
}

} // namespace semblance
