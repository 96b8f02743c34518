#include "core/media/video/video_container.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/video/embedded_video.h"
#include "core/platform/mapped_file.h"

extern "C" {
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
}

#include <algorithm>
#include <mutex>

namespace semblance {
namespace {

constexpr const char* allowedDemuxers = "mov,matroska,avi,mpegts,mpeg,asf";

void prepareFfmpeg() {
    static std::once_flag once;
    std::call_once(once, [] {
        // The largest frame that is allowed fits, and the index of two days of video.
        constexpr std::size_t largestBlock = 400'000'000;
        av_max_alloc(largestBlock);
        av_log_set_level(AV_LOG_QUIET);
    });
}

int refuseToOpen(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
    return AVERROR(EPERM);
}

} // namespace

VideoContainer::VideoContainer(const std::filesystem::path& file) {
    prepareFfmpeg();
    {
        const MappedFile mapped(file);
        const ByteView embedded = embeddedVideoIn(mapped.bytes());
        start_ = embedded.empty() ? 0 : embedded.data() - mapped.bytes().data();
        size_ = std::ssize(embedded.empty() ? mapped.bytes() : embedded);
    }
    if (size_ == 0) {
        throw Error(translate("the file is empty"));
    }
    file_.open(file, std::ios::binary);
    constexpr int bufferSize = 1 << 16;
    input_.reset(
        allocated(avio_alloc_context(static_cast<std::uint8_t*>(allocated(av_malloc(bufferSize))),
                                     bufferSize, 0, this, readBytes, nullptr, seekBytes)));

    const AVInputFormat* kind = nullptr;
    if (av_probe_input_buffer2(input_.get(), &kind, "", nullptr, 0, 0) < 0 ||
        av_match_list(kind->name, allowedDemuxers, ',') <= 0) {
        throw Error(translate("it is not a video in a format that is read"));
    }
    AVFormatContext* format = allocated(avformat_alloc_context());
    format->pb = input_.get();
    format->io_open = refuseToOpen;
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "none", 0);
    av_dict_set(&options, "format_whitelist", allowedDemuxers, 0);
    av_dict_set(&options, "export_xmp", "1", 0);
    const int status = avformat_open_input(&format, "", kind, &options);
    av_dict_free(&options);
    if (status < 0) {
        throw Error(
            kind == av_find_input_format("mov")
                ? translate(
                      "its index is missing or damaged, as when a recording or a copy is cut off")
                : translate("its header is damaged or cut off"));
    }
    format_.reset(format);
    if (is("mpeg")) {
        // It gives the time of showing for only some of its frames.
        av_opt_set(format, "fflags", "+genpts", 0);
    }
}

bool VideoContainer::is(const char* demuxer) const {
    return format_->iformat == av_find_input_format(demuxer);
}

int VideoContainer::readBytes(void* container, std::uint8_t* bytes, int count) {
    auto& self = *static_cast<VideoContainer*>(container);
    if (self.position_ >= self.size_) {
        return AVERROR_EOF;
    }
    self.file_.clear();
    self.file_.seekg(self.start_ + self.position_);
    self.file_.read(reinterpret_cast<char*>(bytes),
                    std::min<std::int64_t>(count, self.size_ - self.position_));
    self.position_ += self.file_.gcount();
    return self.file_.gcount() > 0 ? static_cast<int>(self.file_.gcount()) : AVERROR(EIO);
}

std::int64_t VideoContainer::seekBytes(void* container, std::int64_t offset, int whence) {
    auto& self = *static_cast<VideoContainer*>(container);
    if (whence == AVSEEK_SIZE) {
        return self.size_;
    }
    // FFmpeg turns every other way of seeking into this one.
    if ((whence != SEEK_SET && whence != SEEK_SET + AVSEEK_FORCE) || offset < 0) {
        return AVERROR(EINVAL);
    }
    self.position_ = offset;
    return offset;
}

void VideoContainer::releaseInput(AVIOContext** input) {
    av_free((*input)->buffer);
    avio_context_free(input);
}

} // namespace semblance
