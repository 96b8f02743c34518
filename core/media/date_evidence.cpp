#include "core/media/date_evidence.h"

#include "core/media/name_dates.h"
#include "core/media/tag_reader.h"
#include "core/media/written_dates.h"

#include <cmath>

namespace semblance {
namespace {

constexpr ClockTime quarterHour = 900;
constexpr ClockTime widestOffset = 56 * quarterHour;

std::string exifDate(const TagReader& in, TagReader::Keys date, std::string_view fraction,
                     std::string_view offset) {
    const std::string start = in.text(date);
    return start.empty() ? start : start + '.' + in.text({fraction}) + in.text({offset});
}

std::optional<CaptureTime> firstSoundDate(std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        // A bare day is a person's word, and no clock's.
        if (const std::optional<CaptureTime> time = dateInTag(text);
            time && (time->precision != Precision::Time || !isClockAtZero(time->clock))) {
            return time;
        }
    }
    return std::nullopt;
}

std::optional<CaptureTime> originalDateIn(const TagReader& in) {
    // Exiv2 leaves a partial date, such as 19840000, as IPTC has it.
    std::string day = in.text({"Iptc.Application2.DateCreated"});
    if (day.size() == 8 && day.find('-') == std::string::npos) {
        day.insert(6, "-").insert(4, "-");
    }
    return firstSoundDate(
        {exifDate(in, {"Exif.Photo.DateTimeOriginal", "Exif.Image.DateTimeOriginal"},
                  "Exif.Photo.SubSecTimeOriginal", "Exif.Photo.OffsetTimeOriginal"),
         in.text({"Xmp.exif.DateTimeOriginal"}), in.text({"Xmp.photoshop.DateCreated"}),
         day.empty() ? day : day + 'T' + in.text({"Iptc.Application2.TimeCreated"})});
}

std::optional<std::int64_t> satelliteTimeIn(const TagReader& in) {
    // Receivers without a fix give the start of their own count, or a day 1,024 weeks too early.
    constexpr ClockTime firstLikely = 1'041'379'200; // 2003
    std::optional<CaptureTime> time = dateInTag(in.text({"Xmp.exif.GPSTimeStamp"}));
    const std::optional<CaptureTime> day = dateInTag(in.text({"Exif.GPSInfo.GPSDateStamp"}));
    if (const std::vector<double> parts = in.fractions("Exif.GPSInfo.GPSTimeStamp");
        day && day->precision == Precision::Day && parts.size() == 3) {
        const double seconds = (parts[0] * 60 + parts[1]) * 60 + parts[2];
        if (seconds <= secondsPerDay) {
            time = CaptureTime{day->clock + static_cast<ClockTime>(seconds)};
        }
    }
    return time && time->precision == Precision::Time && time->clock >= firstLikely
               ? std::optional(time->clock - ClockTime{60} * time->offsetMinutes.value_or(0))
               : std::nullopt;
}

/// The zone of a clock that showed this at a true time, in minutes, if the two fit any.
std::optional<int> offsetBetween(ClockTime clock, std::int64_t unixSeconds, ClockTime slack) {
    const ClockTime apart = clock - unixSeconds;
    const ClockTime offset = std::llround(static_cast<double>(apart) / quarterHour) * quarterHour;
    return std::abs(offset) <= widestOffset && std::abs(apart - offset) <= slack
               ? std::optional(static_cast<int>(offset / 60))
               : std::nullopt;
}

std::optional<int> zoneOf(ClockTime clock, std::optional<std::int64_t> satellites,
                          std::optional<std::int64_t> google) {
    // A receiver's last fix may be a little older than the shot.
    constexpr ClockTime staleFix = 90;
    // Some phones write their own clock as the satellites', so no difference says nothing.
    if (const auto offset = satellites ? offsetBetween(clock, *satellites, staleFix) : std::nullopt;
        offset.value_or(0) != 0) {
        return offset;
    }
    return google ? offsetBetween(clock, *google, 2) : std::nullopt;
}

/// Whether `copy` says nothing that `own` does not.
bool repeats(const CaptureTime& copy, const CaptureTime& own) {
    if (copy.offsetMinutes && own.offsetMinutes) {
        // Apple's Photos writes the moment in the zone of the computer that exports it.
        return copy.clock - own.clock == ClockTime{60} * (*copy.offsetMinutes - *own.offsetMinutes);
    }
    return !copy.offsetMinutes && copy.precision <= Precision::Day &&
           copy.span().holds(own.span()) &&
           (copy.milliseconds == 0 || copy.milliseconds == own.milliseconds);
}

} // namespace

DateEvidence DateEvidence::of(const TagReader& file) {
    return {originalDateIn(file), std::nullopt,
            firstSoundDate(
                {exifDate(file, {"Exif.Photo.DateTimeDigitized"}, "Exif.Photo.SubSecTimeDigitized",
                          "Exif.Photo.OffsetTimeDigitized"),
                 file.text({"Xmp.xmp.CreateDate"})}),
            satelliteTimeIn(file)};
}

void DateEvidence::addSidecar(const TagReader& sidecar) {
    if (const std::optional<CaptureTime> written = originalDateIn(sidecar);
        written && !(original && repeats(*written, *original))) {
        const bool onlyAddsZone = original && written->clock == original->clock;
        *this = {.original = written,
                 .overruled = original,
                 .satellites = onlyAddsZone ? satellites : std::nullopt};
    } else if (!satellites) {
        satellites = satelliteTimeIn(sidecar);
    }
}

std::optional<CaptureTime> DateEvidence::verdict(std::string_view name,
                                                 std::optional<Position> position) const {
    std::optional<CaptureTime> clock = original ? original : digitised;
    if (clock && clock->offsetMinutes && overruled && position) {
        // The same as in repeats(), for a camera that names no zone.
        const CaptureTime local =
            CaptureTime::at(clock->clock - ClockTime{60} * *clock->offsetMinutes, position);
        if (local.clock == overruled->clock) {
            return local;
        }
    }
    // Where Google differs by more than a time zone, a person has corrected the date there.
    if (google && !isGoogleGuessing && !(clock && offsetBetween(clock->clock, *google, 2))) {
        return CaptureTime::at(*google, position);
    }
    const std::optional<CaptureTime> named = dateInName(name, position);
    const auto belies = [&](ClockTime other) {
        return !clock ||
               (clock->precision == Precision::Time && other > clock->clock + 60 * secondsPerDay);
    };
    // A clock that has been reset runs on from the start of some year.
    if (satellites && belies(*satellites) && (!clock || DaysOfYear::numberOf(clock->clock) < 200)) {
        return CaptureTime::at(*satellites, position);
    }
    if (named && belies(named->clock) && (!clock || mayBeClockAtZero(clock->clock))) {
        return named;
    }
    if (!clock) {
        return google ? std::optional(CaptureTime::at(*google, position)) : std::nullopt;
    }
    if (!clock->offsetMinutes && clock->precision == Precision::Time) {
        // Google knows the zone of a photo that has a position, and guesses that of any other.
        clock->offsetMinutes = zoneOf(clock->clock, satellites, position ? google : std::nullopt);
    }
    return clock;
}

} // namespace semblance
