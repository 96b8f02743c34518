#include "core/media/video/video_input.h"

#include "core/base/causes.h"
#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

std::span<AVStream*> streamsOf(const AVFormatContext& format) {
    return {format.streams, format.nb_streams};
}

bool isMovingPicture(const AVStream& stream) {
    return stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
           !hasFlag(stream.disposition, AV_DISPOSITION_ATTACHED_PIC);
}

std::int64_t pixelsOf(const AVStream& stream) {
    return std::int64_t{stream.codecpar->width} * stream.codecpar->height;
}

void checkFrameLimit(const AVFormatContext& format) {
    for (const AVStream* stream : streamsOf(format)) {
        if (isMovingPicture(*stream) && pixelsOf(*stream) > maxFramePixels) {
            throw Error(translate(causes::tooManyVideoPixels, stream->codecpar->width,
                                  stream->codecpar->height, maxFramePixels / 1'000'000));
        }
    }
}

} // namespace

VideoInput::VideoInput(const std::filesystem::path& file) : container_(file) {
    const AVFormatContext& format = container_.format();
    checkFrameLimit(format);
    probeStreams();
    checkFrameLimit(format);
    chooseStreams();
    if (format.start_time != AV_NOPTS_VALUE) {
        startSecond_ = static_cast<double>(format.start_time) / AV_TIME_BASE;
    }
}

void VideoInput::probeStreams() {
    AVFormatContext& format = container_.format();
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& own : options) {
        av_dict_set_int(&own, "max_pixels", maxFramePixels, 0);
    }
    // What it fails to find shows when the stream is decoded.
    avformat_find_stream_info(&format, options.empty() ? nullptr : options.data());
    for (AVDictionary*& own : options) {
        av_dict_free(&own);
    }
}

void VideoInput::chooseStreams() {
    const auto merit = [](const AVStream* stream) {
        return std::tuple(avcodec_find_decoder(stream->codecpar->codec_id) != nullptr,
                          hasFlag(stream->disposition, AV_DISPOSITION_DEFAULT), pixelsOf(*stream));
    };
    for (AVStream* stream : streamsOf(container_.format())) {
        AVStream*& chosen = isMovingPicture(*stream) ? video_ : audio_;
        if ((isMovingPicture(*stream) || stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO) &&
            (chosen == nullptr || merit(stream) > merit(chosen))) {
            chosen = stream;
        }
    }
    if (video_ == nullptr) {
        throw Error(audio_ != nullptr ? translate("it has sound but no picture")
                                      : translate("it has no picture"));
    }
    if (audio_ != nullptr && !std::get<0>(merit(audio_))) {
        audio_ = nullptr;
    }
    for (AVStream* stream : streamsOf(container_.format())) {
        stream->discard = stream == video_ || stream == audio_ ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
}

double VideoInput::duration() const {
    const AVFormatContext& format = container_.format();
    return format.duration > 0 && format.duration_estimation_method != AVFMT_DURATION_FROM_BITRATE
               ? static_cast<double>(format.duration) / AV_TIME_BASE
               : 0;
}

double VideoInput::frameSeconds() const {
    constexpr AVRational usualRate{25, 1};
    for (const AVRational rate : {video_->avg_frame_rate, video_->r_frame_rate}) {
        if (rate.num > 0 && rate.den > 0) {
            return 1 / av_q2d(rate);
        }
    }
    return 1 / av_q2d(usualRate);
}

double VideoInput::secondOf(std::int64_t timestamp, const AVStream& stream) const {
    return timestamp == AV_NOPTS_VALUE
               ? NAN
               : static_cast<double>(timestamp) * av_q2d(stream.time_base) - startSecond_;
}

double VideoInput::secondOf(const AVPacket& packet) const {
    return secondOf(packet.pts == AV_NOPTS_VALUE || lacksShowingTimes() ? packet.dts : packet.pts,
                    *streamsOf(container_.format())[packet.stream_index]);
}

bool VideoInput::lacksShowingTimes() const {
    const std::string_view name = container_.format().iformat->name;
    return name == "avi" || name == "asf";
}

bool VideoInput::read(AVPacket& packet) {
    for (av_packet_unref(&packet); av_read_frame(&container_.format(), &packet) >= 0;
         av_packet_unref(&packet)) {
        // A decoder would take an empty packet for the end.
        if (packet.size == 0) {
            continue;
        }
        if (packet.stream_index == video_->index) {
            awaitsKeyFrame_ = awaitsKeyFrame_ && !hasFlag(packet.flags, AV_PKT_FLAG_KEY);
            if (!awaitsKeyFrame_) {
                return true;
            }
        } else if (audio_ != nullptr && packet.stream_index == audio_->index) {
            return true;
        }
    }
    return false;
}

bool VideoInput::jumpTo(double second) {
    constexpr double latestTimestamp = 1e18;
    awaitsKeyFrame_ = true;
    const double timestamp = (second + startSecond_) / av_q2d(video_->time_base);
    return av_seek_frame(&container_.format(), video_->index,
                         std::llround(std::clamp(timestamp, -latestTimestamp, latestTimestamp)),
                         AVSEEK_FLAG_BACKWARD) >= 0;
}

void VideoInput::rewind() {
    AVFormatContext& format = container_.format();
    if (container_.is("mpegts") || container_.is("mpeg")) {
        av_seek_frame(&format, -1, 0, AVSEEK_FLAG_BYTE);
    } else if (const AVIndexEntry* first = avformat_index_get_entry(video_, 0);
               first == nullptr ||
               av_seek_frame(&format, video_->index, first->timestamp, AVSEEK_FLAG_BACKWARD) < 0) {
        av_seek_frame(&format, video_->index, 0, 0);
    }
    awaitsKeyFrame_ = false;
}

void VideoInput::seek(double second) {
    // Matroska rounds its times to this.
    constexpr double slack = 0.001;
    if (lacksShowingTimes() && video_->codecpar->video_delay > 0) {
        // A key frame may then be shown later than its packet says.
        constexpr int mostFramesBeforeKey = 4;
        second -= mostFramesBeforeKey * frameSeconds();
    } else if (container_.is("mpeg")) {
        // The first times after a jump may belong to a frame whose start was passed over.
        second -= 1;
    }
    const OwnedPacket packet = newPacket();
    const auto landsInTime = [&] {
        while (read(*packet)) {
            if (packet->stream_index == video_->index) {
                return secondOf(*packet) <= second + slack;
            }
        }
        return false;
    };
    // A stream without an index lands between key frames, so each try starts further back.
    constexpr std::int64_t furthestBack = 1'000'000;
    for (std::int64_t back = 0; back < furthestBack; back = 2 * back + 1) {
        const double target = second - static_cast<double>(back);
        if (target <= 0) {
            break;
        }
        if (jumpTo(target) && landsInTime() && jumpTo(target)) {
            return;
        }
    }
    rewind();
}

StreamDecoder::StreamDecoder(const VideoInput& input, const AVStream& stream, int threads)
    : input_(&input), stream_(&stream) {
    const AVCodec* decoder = avcodec_find_decoder(stream.codecpar->codec_id);
    if (decoder == nullptr) {
        throw Error(translate(causes::unknownCoding, avcodec_get_name(stream.codecpar->codec_id)));
    }
    codec_.reset(allocated(avcodec_alloc_context3(decoder)));
    const int status = avcodec_parameters_to_context(codec_.get(), stream.codecpar);
    codec_->pkt_timebase = stream.time_base;
    codec_->thread_count = threads;
    codec_->max_pixels = maxFramePixels;
    if (status < 0 || avcodec_open2(codec_.get(), decoder, nullptr) < 0) {
        throw Error(translate(causes::damagedStream, decoder->name));
    }
}

void StreamDecoder::send(const AVPacket* packet) {
    if (avcodec_send_packet(codec_.get(), packet) >= 0 && packet != nullptr &&
        stream_ == &input_->video() && input_->lacksShowingTimes()) {
        decodingTimes_.push_back(packet->dts);
        // Those beyond what the decoder holds back have given no frame.
        if (std::ssize(decodingTimes_) > codec_->has_b_frames + std::max(1, codec_->thread_count)) {
            decodingTimes_.pop_front();
        }
    }
}

std::optional<double> StreamDecoder::receive(AVFrame& frame) {
    if (avcodec_receive_frame(codec_.get(), &frame) < 0) {
        return std::nullopt;
    }
    std::int64_t timestamp = frame.best_effort_timestamp;
    if (!decodingTimes_.empty()) {
        timestamp = decodingTimes_.front();
        decodingTimes_.pop_front();
    }
    const double second =
        timestamp == AV_NOPTS_VALUE ? nextSecond_ : input_->secondOf(timestamp, *stream_);
    nextSecond_ =
        second + (frame.sample_rate > 0 ? static_cast<double>(frame.nb_samples) / frame.sample_rate
                                        : input_->frameSeconds());
    return second;
}

void StreamDecoder::flush() {
    avcodec_flush_buffers(codec_.get());
    decodingTimes_.clear();
}

} // namespace semblance
