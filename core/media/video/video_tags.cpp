#include "core/media/video/video_tags.h"

#include "core/base/letter_case.h"
#include "core/media/byte_cursor.h"
#include "core/media/tagged_words.h"
#include "core/media/video/video_container.h"
#include "core/media/written_dates.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace semblance {
namespace {

using namespace std::string_view_literals;

/// The first of these tags that has a value, in any letter case.
std::string containerText(const AVFormatContext& format, std::initializer_list<const char*> keys,
                          int longest = longestTagText) {
    for (const char* key : keys) {
        const AVDictionaryEntry* tag = av_dict_get(format.metadata, key, nullptr, 0);
        if (std::string text =
                tag != nullptr ? tidied(tag->value, longest, longest > longestTagText) : "";
            !text.empty()) {
            return text;
        }
    }
    return {};
}

/// Takes one signed angle. Digits beyond those of the degrees are minutes, and then seconds.
double takeAngle(std::string_view& text, std::size_t degreeDigits) {
    if (!text.starts_with('+') && !text.starts_with('-')) {
        return NAN;
    }
    const double sign = text.starts_with('-') ? -1 : 1;
    text.remove_prefix(1);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::vector<double> number = takeNumbers(text, 1);
    if (number.empty()) {
        return NAN;
    }
    double whole = number.front();
    double fraction = 0;
    for (std::size_t left = digits; left >= degreeDigits + 2; left -= 2) {
        fraction = (fraction + std::fmod(whole, 100)) / 60;
        whole = std::floor(whole / 100);
    }
    return sign * (whole + fraction);
}

/// Apple and Samsung write an offset without its colon.
std::optional<CaptureTime> dateInContainer(std::string text) {
    constexpr std::size_t offsetLength = "+0200"sv.size();
    if (text.size() > "2019-07-14T18:30"sv.size() &&
        text.find_last_of("+-") == text.size() - offsetLength) {
        text.insert(text.size() - 2, ":");
    }
    const std::optional<CaptureTime> time = dateInTag(text);
    return time && time->precision == Precision::Time && isClockAtZero(time->clock) ? std::nullopt
                                                                                    : time;
}

/// AVCHD camcorders put their clock into each key frame, as numbered fields of four bytes.
std::optional<CaptureTime> dateInAvchdFrame(std::string_view frame) {
    // The "f" is the last byte of the identifier that comes before the name.
    constexpr std::string_view mark = "fMDPM";
    constexpr std::uint64_t zoneYearMonth = 0x18;
    constexpr std::uint64_t dayAndTime = 0x19;
    const std::size_t start = frame.find(mark);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    // H.264 puts a 3 after each two zeros.
    std::string fields(frame.substr(start + mark.size(), 64));
    for (std::size_t at = 0; (at = fields.find("\0\0\3"sv, at)) != std::string::npos; at += 2) {
        fields.erase(at + 2, 1);
    }
    ByteCursor in(fields);
    in.take(1);
    if (in.bigEndian(1) != zoneYearMonth) {
        return std::nullopt;
    }
    const std::uint64_t zone = in.bigEndian(1);
    // Each half of a byte is a decimal digit.
    std::string text = fmt::format("{:04x}", in.bigEndian(2));
    text += fmt::format("-{:02x}", in.bigEndian(1));
    if (in.bigEndian(1) != dayAndTime) {
        return std::nullopt;
    }
    for (const char separator : "-T::"sv) {
        text += fmt::format("{}{:02x}", separator, in.bigEndian(1));
    }
    // From the top, its bits say: unknown, summer time, west, four for the hours, and a half hour.
    if (zone < 0x80) {
        text += fmt::format("{}{:02}:{:02}", zone / 32 % 2 == 1 ? '-' : '+', zone / 2 % 16,
                            zone % 2 * 30);
    }
    return dateInContainer(text);
}

std::optional<CaptureTime> avchdDateOf(AVFormatContext& format) {
    // Sound and subtitles may come first.
    constexpr int mostPackets = 20;
    constexpr int headerRoom = 4096;
    for (int count = 0; count < mostPackets; ++count) {
        const OwnedPacket packet = newPacket();
        if (av_read_frame(&format, packet.get()) < 0) {
            break;
        }
        if (format.streams[packet->stream_index]->codecpar->codec_id == AV_CODEC_ID_H264) {
            return dateInAvchdFrame(
                asText(ByteView(packet->data, std::min(packet->size, headerRoom))));
        }
    }
    return std::nullopt;
}

void readDates(const VideoContainer& container, VideoTags& tags) {
    AVFormatContext& format = container.format();
    std::optional<CaptureTime>& taken = tags.metadata.taken;
    const std::optional<CaptureTime> made =
        dateInContainer(containerText(format, {"creation_time"}));
    taken = dateInContainer(containerText(format, {"com.apple.quicktime.creationdate"}));
    if (const auto written = dateInContainer(containerText(format, {"date", "date_recorded"}));
        !taken && written && (written->precision == Precision::Time || !made)) {
        taken = written;
    }
    if (made && container.is("avi")) {
        // Only AVI has the camera's own clock here.
        taken = CaptureTime{made->clock};
    } else if (made) {
        tags.created = made->clock - ClockTime{60} * made->offsetMinutes.value_or(0);
    }
    if (taken && taken->offsetMinutes == 0 && containerText(format, {"date"}).ends_with('Z')) {
        // A Z says when it was, but not what the clocks there showed.
        tags.created = taken->clock;
        taken.reset();
    }
    const std::optional<CaptureTime> zone = dateInContainer(
        "2001-01-01T00:00:00" +
        containerText(format, {"com.samsung.android.utc_offset", "com.android.utc_offset"}));
    if (!taken && tags.created && zone && zone->offsetMinutes) {
        taken = CaptureTime{.clock = *tags.created + ClockTime{60} * *zone->offsetMinutes,
                            .offsetMinutes = zone->offsetMinutes};
    }
    if (container.is("mpegts")) {
        taken = avchdDateOf(format);
    }
}

void readWords(const AVFormatContext& format, Metadata& metadata) {
    metadata.camera = cameraName(
        containerText(format,
                      {"com.apple.quicktime.make", "com.android.manufacturer", "make", "maker"}),
        containerText(format, {"com.apple.quicktime.model", "com.android.model", "model"}));
    const auto unlessSlogan = [&](const std::string& text) {
        return isSlogan(text, metadata.camera) ? "" : text;
    };
    metadata.title = unlessSlogan(containerText(format, {"com.apple.quicktime.title", "title"}));
    metadata.caption = unlessSlogan(containerText(
        format, {"com.apple.quicktime.description", "description", "comment"}, longestCaption));
    std::vector<std::string> keywords;
    const std::string list =
        containerText(format, {"com.apple.quicktime.keywords", "keywords"}, longestCaption);
    for (const auto keyword : std::views::split(list, ',')) {
        keywords.emplace_back(keyword.begin(), keyword.end());
    }
    metadata.keywords = distinctNames(keywords);
}

} // namespace

std::optional<Position> positionInIso6709(std::string_view text) {
    const Position at{takeAngle(text, 2), takeAngle(text, 3)};
    return isKnown(at) ? std::optional(at) : std::nullopt;
}

VideoTags videoTagsOf(const std::filesystem::path& file) {
    VideoTags tags;
    try {
        const VideoContainer container(file);
        const AVFormatContext& format = container.format();
        tags.metadata.position = positionInIso6709(
            containerText(format, {"com.apple.quicktime.location.ISO6709", "location"}));
        tags.metadata.livePhotoId =
            containerText(format, {"com.apple.quicktime.content.identifier"});
        readWords(format, tags.metadata);
        if (const AVDictionaryEntry* xmp = av_dict_get(format.metadata, "xmp", nullptr, 0)) {
            tags.xmp = xmp->value;
        }
        readDates(container, tags);
    } catch (const Error&) {
        return tags; // A video does without what cannot be read of it.
    }
    return tags;
}

} // namespace semblance
