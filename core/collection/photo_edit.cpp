#include "core/collection/photo_edit.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/base/translate.h"
#include "core/media/written_dates.h"
#include "core/places/gazetteer.h"
#include "core/search/everyday_words.h"
#include "core/search/typed_dates.h"

#include <fmt/format.h>

#include <charconv>
#include <regex>

namespace semblance {
namespace {

/// `refusal` is translatable, and has a place for `longest`.
std::string checkedText(const char* refusal, const std::string& text, int longest) {
    const bool keepsLines = longest > longestTagText;
    std::string tidy = tidied(text, longest, keepsLines);
    if (tidy != tidied(text, 2 * longest, keepsLines)) {
        throw UsageError(formatTranslated(refusal, std::nullopt, fmt::make_format_args(longest)));
    }
    return tidy;
}

std::vector<std::string> checkedKeywords(std::vector<std::string> keywords) {
    for (std::string& keyword : keywords) {
        if (keyword = checkedText(translatable("a keyword has at most {} characters"), keyword,
                                  longestTagText);
            keyword.empty()) {
            throw UsageError(translate("a keyword cannot be blank"));
        }
    }
    return keywords;
}

/// Such as "45.43, 12.33" or "34.6 S 58.4 W".
std::optional<Position> positionTyped(const std::string& text) {
    static const std::regex degrees(
        R"((-?\d+(?:\.\d+)?)(?:°)? ?([NS]?)[, ]+(-?\d+(?:\.\d+)?)(?:°)? ?([EW]?))");
    std::smatch parts;
    if (!std::regex_match(text, parts, degrees)) {
        return std::nullopt;
    }
    const auto value = [&](int part) {
        double number = 0;
        const std::string written = parts.str(part);
        std::from_chars(written.c_str(), written.c_str() + written.size(), number);
        return parts[part + 1] == "S" || parts[part + 1] == "W" ? -std::abs(number) : number;
    };
    const Position at{value(1), value(3)};
    if (!isKnown(at)) {
        throw UsageError(
            translate("a latitude is from -90 to 90, and a longitude from -180 to 180"));
    }
    return at;
}

/// Absent if no map has it.
std::optional<LocatedPlace> placeTyped(const std::string& text) {
    // Some village is called Home, and another Lake Como.
    constexpr std::int64_t leastKnownTown = 20'000;
    if (const std::optional<Position> at = positionTyped(text)) {
        return LocatedPlace{placeAt(*at), *at};
    }
    std::vector<LocatedPlace> known = placesCalled(text, 1);
    if (const std::string words = plainWords(text);
        !known.empty() && text.find(',') == std::string::npos &&
        !known.front().place.town.empty() && known.front().people < leastKnownTown &&
        isEverydayWord(words.substr(0, words.find(' ')))) {
        return std::nullopt;
    }
    // The comma before a country may be left out.
    for (std::size_t blank = text.rfind(' '); known.empty() && blank != std::string::npos;
         blank = text.rfind(' ', blank - 1)) {
        known = placesCalled(std::string(text).insert(blank, ","), 1);
    }
    return known.empty() ? std::nullopt : std::optional(std::move(known.front()));
}

/// A photo's own position is finer than the centre of a place, unless it is wrong.
bool liesInPlace(Position position, const LocatedPlace& known) {
    constexpr double sameTownKilometres = 10;
    const Place& place = known.place;
    if (!place.town.empty() || !place.district.empty()) {
        return kilometresBetween(position, known.centre) < sameTownKilometres;
    }
    const Place own = placeAt(position);
    return own.country == place.country && (place.region.empty() || own.region == place.region);
}

void correctPlace(Corrections& own, const Metadata& now, const std::string& text,
                  const std::optional<LocatedPlace>& known) {
    if (known) {
        const bool isExact = positionTyped(text).has_value();
        own.place = known->place;
        own.position.reset();
        if (!isExact && now.position && liesInPlace(*now.position, *known)) {
            own.position = now.position;
        } else if (isExact || !known->place.town.empty() || !known->place.district.empty()) {
            own.position = known->centre;
        }
    } else {
        const Place around = now.position && !text.empty() ? placeAt(*now.position) : Place();
        own.place = {.town = text, .region = around.region, .country = around.country};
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
            throw UsageError(
                translate("the date would be before any photograph, or too far ahead"));
        }
        own.taken = time;
    }
}

} // namespace

void PhotoEdit::applyTo(Picks& picks, std::span<const Photo* const> photos) const {
    const std::vector<std::string> added = checkedKeywords(keywords);
    const std::vector<std::string> removed = checkedKeywords(removedKeywords);
    const std::string words = checkedText(translatable("a caption has at most {} characters"),
                                          caption.value_or(""), longestCaption);
    const std::string where = checkedText(translatable("a place has at most {} characters"),
                                          place.value_or(""), longestTagText);
    const std::optional<LocatedPlace> known = where.empty() ? std::nullopt : placeTyped(where);
    std::vector<std::pair<PhotoId, Corrections>> edited;
    for (const Photo* photo : photos) {
        Corrections own = picks.marksOf(photo->key.id).corrections;
        if (resets) {
            own = {.notFavourite = own.notFavourite, .faces = own.faces};
        }
        for (const std::string& keyword : removed) {
            own.removeKeyword(keyword);
        }
        for (const std::string& keyword : added) {
            own.addKeyword(keyword);
        }
        if (own.keywords.size() > mostKeywords) {
            throw UsageError(translate("a photo has at most {} keywords", mostKeywords));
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
        throw UsageError(translate("'{}' may be {} or {}; say which", tidy, readings[0].inWords(),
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
    throw UsageError(translate("'{:.60}' is not a year, a month or a day, such as 1984, June 1984 "
                               "or 2019-07-14 18:30",
                               tidy));
}

} // namespace semblance
