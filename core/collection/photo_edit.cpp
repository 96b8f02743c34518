#include "core/collection/photo_edit.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/media/written_dates.h"
#include "core/places/gazetteer.h"
#include "core/search/typed_dates.h"

#include <fmt/format.h>

#include <charconv>
#include <regex>

namespace semblance {
namespace {

std::string checkedText(const char* what, const std::string& text, int longest) {
    const bool keepsLines = longest > longestTagText;
    std::string tidy = tidied(text, longest, keepsLines);
    if (tidy != tidied(text, 2 * longest, keepsLines)) {
        throw UsageError(fmt::format("{} has at most {} characters", what, longest));
    }
    return tidy;
}

std::vector<std::string> checkedKeywords(std::vector<std::string> keywords) {
    for (std::string& keyword : keywords) {
        if (keyword = checkedText("a keyword", keyword, longestTagText); keyword.empty()) {
            throw UsageError("a keyword cannot be blank");
        }
    }
    return keywords;
}

/// Such as "45.43, 12.33".
std::optional<Position> positionTyped(std::string text) {
    std::erase(text, ' ');
    Position at;
    const char* end = text.c_str() + text.size();
    const char* comma = std::from_chars(text.c_str(), end, at.latitude).ptr;
    if (comma == text.c_str() || *comma != ',' || comma + 1 == end ||
        std::from_chars(comma + 1, end, at.longitude).ptr != end) {
        return std::nullopt;
    }
    if (!isKnown(at)) {
        throw UsageError("a latitude is from -90 to 90, and a longitude from -180 to 180");
    }
    return at;
}

/// Absent if no map has it.
std::optional<LocatedPlace> placeTyped(const std::string& text) {
    if (const std::optional<Position> at = positionTyped(text)) {
        return LocatedPlace{placeAt(*at), *at};
    }
    std::vector<LocatedPlace> known = placesCalled(text, 1);
    return known.empty() ? std::nullopt : std::optional(std::move(known.front()));
}

void correctPlace(Corrections& own, const Metadata& now, const std::string& text,
                  const std::optional<LocatedPlace>& known) {
    // A photo's own position is finer than a town's centre, unless it is wrong.
    constexpr double sameTownKilometres = 10;
    if (known) {
        const Place& place = known->place;
        const bool isTown = !place.town.empty() || !place.district.empty();
        const bool isThere =
            now.position && !positionTyped(text) &&
            (isTown ? kilometresBetween(*now.position, known->centre) < sameTownKilometres
                    : placeAt(*now.position).country == place.country);
        own.place = place;
        own.position = isTown || positionTyped(text) ? std::optional(known->centre) : std::nullopt;
        own.position = isThere ? now.position : own.position;
    } else {
        own.place = text.empty() ? Place() : completedPlace({.town = text}, now.position);
        own.position = text.empty() ? std::nullopt : now.position;
    }
}

void correctDate(Corrections& own, const Photo& photo, const PhotoEdit& edit) {
    own.taken = edit.taken ? edit.taken : own.taken;
    std::optional<CaptureTime> time = own.taken ? own.taken : photo.takenByFile();
    if (edit.shiftSeconds != 0 && time && time->precision == Precision::Time) {
        time->clock += edit.shiftSeconds;
        time->fromName = false;
        const auto year = static_cast<int>(dayOf(time->clock).year());
        if (std::abs(edit.shiftSeconds) > secondsPerDay * 366 * 200 || year < 1826 || year > 9999) {
            throw UsageError("the date would be before any photograph, or too far ahead");
        }
        own.taken = time;
    }
}

} // namespace

void PhotoEdit::applyTo(Picks& picks, std::span<const Photo* const> photos) const {
    const std::vector<std::string> added = checkedKeywords(keywords);
    const std::vector<std::string> removed = checkedKeywords(removedKeywords);
    const std::string words = checkedText("a caption", caption.value_or(""), longestCaption);
    const std::string where = checkedText("a place", place.value_or(""), longestTagText);
    const std::optional<LocatedPlace> known = where.empty() ? std::nullopt : placeTyped(where);
    std::vector<std::pair<PhotoId, Corrections>> edited;
    for (const Photo* photo : photos) {
        Corrections own = picks.marksOf(photo->key.id).corrections;
        if (resets) {
            own = {.notFavourite = own.notFavourite};
        }
        for (const std::string& keyword : removed) {
            own.removeKeyword(keyword);
        }
        for (const std::string& keyword : added) {
            own.addKeyword(keyword);
        }
        if (own.keywords.size() > mostKeywords) {
            throw UsageError(fmt::format("a photo has at most {} keywords", mostKeywords));
        }
        // Only what the file has needs to be remembered as removed.
        const Metadata& file = photo->fileMetadata();
        std::erase_if(own.removedKeywords, [&](const std::string& keyword) {
            return Corrections{.removedKeywords = {keyword}}.appliedTo(file) == file;
        });
        own.caption = caption ? words : own.caption;
        correctDate(own, *photo, *this);
        if (place) {
            correctPlace(own, own.appliedTo(file), where, known);
        }
        own.quarterTurns = ((own.quarterTurns + quarterTurns) % 4 + 4) % 4;
        edited.emplace_back(photo->key.id, std::move(own));
    }
    for (auto& [photo, own] : edited) {
        picks.marks[photo].corrections = std::move(own);
    }
}

CaptureTime typedCaptureTime(const std::string& text) {
    static const std::regex dayAndTime(
        R"((.*?)(?:,? +(?:at +)?|T)(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?)");
    const std::string tidy = tidied(text, longestTagText);
    std::smatch parts;
    const bool hasTime = std::regex_match(tidy, parts, dayAndTime);
    const std::vector<When> readings = readDate(hasTime ? parts.str(1) : tidy, {localNow()});
    if (readings.size() > 1) {
        throw UsageError(fmt::format("'{}' may be {} or {}; say which", tidy, readings[0].inWords(),
                                     readings[1].inWords()));
    }
    const Period period = readings.empty() ? Period() : readings.front().period.value_or(Period());
    for (const Precision precision : {Precision::Day, Precision::Month, Precision::Year}) {
        const CaptureTime start{.clock = period.first, .precision = precision};
        const std::optional<CaptureTime> time =
            dateInTag(start.xmpText() + (hasTime ? 'T' + parts.str(2) + parts.str(3) : ""));
        if (time && start.span() == period && (!hasTime || precision == Precision::Day)) {
            return *time;
        }
    }
    throw UsageError(
        fmt::format("'{:.60}' is not a year, a month or a day, such as 1984, June 1984 "
                    "or 2019-07-14 18:30",
                    tidy));
}

} // namespace semblance
