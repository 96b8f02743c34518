#include "core/media/name_dates.h"

#include "core/base/plain_words.h"
#include "core/platform/local_clock.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

namespace semblance {
namespace {

constexpr std::string_view digits = "0123456789";

/// Reads numbers of given lengths from the digits of a name, which may have a separator between.
class NameReader {
public:
    explicit NameReader(std::string_view rest) : rest_(rest) {}

    /// -1 if there are not that many digits.
    int number(std::size_t length) {
        int value = -1;
        if (rest_.size() >= length &&
            rest_.substr(0, length).find_first_not_of(digits) == std::string_view::npos) {
            std::from_chars(rest_.begin(), rest_.begin() + length, value);
            rest_.remove_prefix(length);
        }
        return value;
    }

    bool skip(std::initializer_list<std::string_view> any) {
        const auto* found = std::ranges::find_if(
            any, [this](std::string_view text) { return rest_.starts_with(text); });
        rest_.remove_prefix(found != any.end() ? found->size() : 0);
        return found != any.end();
    }

    [[nodiscard]] std::size_t digitsAhead() const {
        return std::min(rest_.find_first_not_of(digits), rest_.size());
    }

private:
    std::string_view rest_;
};

/// Seconds into the day, if a time follows.
std::optional<ClockTime> timeAfterDate(NameReader& in) {
    in.skip({" at ", "_", "-", " ", "T"});
    const std::size_t run = in.digitsAhead();
    if (run > 2 && run != 6 && run != 9) {
        return std::nullopt;
    }
    int hour = in.number(run == 1 ? 1 : 2);
    in.skip({".", "-", "_", ":"});
    const int minute = in.number(2);
    in.skip({".", "-", "_", ":"});
    const int second = in.number(2);
    // macOS puts a narrow blank there.
    in.skip({" ", "\u202f"});
    if (const bool afternoon = in.skip({"PM"}); hour > 0 && (afternoon || in.skip({"AM"}))) {
        hour = hour % 12 + (afternoon ? 12 : 0);
    }
    return hour < 24 ? clockTimeOf(1970, 1, 1, hour, minute, second) : std::nullopt;
}

CaptureTime withItsTime(ClockTime day, NameReader& in) {
    const std::optional<ClockTime> time = timeAfterDate(in);
    return {.clock = day + time.value_or(0), .precision = time ? Precision::Time : Precision::Day};
}

/// A date without separators counts only if the name `mayBeBare`.
std::optional<CaptureTime> yearFirstDateAt(std::string_view text, bool mayBeBare) {
    NameReader in(text);
    const std::size_t run = in.digitsAhead();
    const int year = in.number(4);
    in.skip({"-", "_", "."});
    const int month = in.number(2);
    in.skip({"-", "_", "."});
    const std::optional<ClockTime> day = clockTimeOf(year, month, in.number(2));
    // Eight digits may well be a counter, unless they are of the age of digital photos.
    const bool plausible = run == 4
                               ? year >= 1830 && in.digitsAhead() == 0
                               : mayBeBare && (run == 8 || run == 14 || run == 17) && year >= 1990;
    return day && plausible ? std::optional(withItsTime(*day, in)) : std::nullopt;
}

/// 03-04-2021 may be in March or in April, unless the day is known to come first.
std::optional<CaptureTime> dayFirstDateAt(std::string_view text, bool isDayFirst) {
    NameReader in(text);
    const int day = in.number(2);
    const bool hasDots = in.skip({"."});
    const int month = hasDots || in.skip({"-"}) ? in.number(2) : -1;
    const int year = in.skip({hasDots ? "." : "-"}) && in.digitsAhead() == 4 ? in.number(4) : -1;
    const std::optional<ClockTime> date = clockTimeOf(year, month, day);
    return date && year >= 1830 && (isDayFirst || hasDots || day > 12)
               ? std::optional(withItsTime(*date, in))
               : std::nullopt;
}

std::optional<CaptureTime> millisecondsAt(std::string_view text, std::optional<Position> position) {
    constexpr std::int64_t firstSmartphones = 1'167'609'600'000;
    std::int64_t milliseconds = 0;
    std::from_chars(text.begin(), text.end(), milliseconds);
    if (NameReader(text).digitsAhead() != 13 || milliseconds < firstSmartphones) {
        return std::nullopt;
    }
    CaptureTime time = CaptureTime::at(milliseconds / 1000, position);
    time.milliseconds = static_cast<int>(milliseconds % 1000);
    return time;
}

bool isNumber(std::string_view word) {
    return word.find_first_not_of(digits) == std::string_view::npos;
}

bool isHexadecimal(std::string_view word) {
    return word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

/// The runs of letters and digits.
std::vector<std::string_view> wordsOfName(std::string_view name) {
    const auto isPart = [](unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; };
    std::vector<std::string_view> words;
    for (const char* next = name.begin();
         (next = std::find_if(next, name.end(), isPart)) != name.end();) {
        next += words.emplace_back(next, std::find_if_not(next, name.end(), isPart)).size();
    }
    return words;
}

/// With its UUIDs and hashes blanked out.
std::string withoutHashes(std::string_view name) {
    constexpr std::array<std::size_t, 5> uuid{8, 4, 4, 4, 12};
    constexpr std::size_t shortestHash = 16;
    std::string rest(name);
    const std::vector<std::string_view> words = wordsOfName(name);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto end = word + std::min(std::ssize(uuid), words.end() - word);
        const bool isUuid =
            std::all_of(word, end, isHexadecimal) &&
            std::ranges::equal(word, end, uuid.begin(), uuid.end(), {}, &std::string_view::size);
        if (isUuid || (word->size() >= shortestHash && isHexadecimal(*word) && !isNumber(*word))) {
            std::fill_n(rest.begin() + (word->begin() - name.begin()),
                        (isUuid ? end[-1] : *word).end() - word->begin(), ' ');
        }
    }
    return rest;
}

/// Such a site numbers its pictures.
bool namesASite(std::string_view name) {
    constexpr std::array sites{"pexels",      "unsplash",    "shutterstock", "istock",
                               "gettyimages", "adobestock",  "depositphoto", "dreamstime",
                               "pixabay",     "fotolia",     "freepik",      "alamy",
                               "123rf",       "stock photo", "vecteezy",     "snapchat",
                               "received ",   "tumblr",      "bigstock"};
    const std::string plain = plainWords(name);
    return std::ranges::any_of(
        sites, [&](const char* site) { return plain.find(site) != std::string::npos; });
}

bool hasFormOfIds(std::string_view name) {
    const std::vector<std::string_view> words = wordsOfName(name.substr(0, name.rfind('.')));
    if (words.size() < 2) {
        return false;
    }
    // Unsplash's are photo-NUMBER-HASH, Flickr's NUMBER_HASH, and Facebook's NUMBER_NUMBER_n.
    const bool isFacebook = isNumber(words[1]) && words[1].size() != 6 &&
                            (std::ranges::count(words, "n") + std::ranges::count(words, "o") > 0);
    return (words[0] == "photo" && words.size() > 2 && words[2].size() == 12) ||
           (isNumber(words[0]) &&
            (isFacebook || (words[1].size() >= 10 && isHexadecimal(words[1]))));
}

} // namespace

std::optional<CaptureTime> dateInName(std::string_view name, std::optional<Position> position) {
    const bool mayBeBare = !hasFormOfIds(name);
    const bool isFromSite = namesASite(name);
    const std::string rest = withoutHashes(name);
    for (std::size_t start = rest.find_first_of(digits); start != std::string::npos;
         start = rest.find_first_of(digits, rest.find_first_not_of(digits, start))) {
        const std::string_view text = std::string_view(rest).substr(start);
        // Telegram's exports have the day after an @.
        for (std::optional<CaptureTime> date :
             {yearFirstDateAt(text, mayBeBare),
              dayFirstDateAt(text, start > 0 && rest[start - 1] == '@'),
              mayBeBare && !isFromSite ? millisecondsAt(text, position) : std::nullopt}) {
            if (!date || date->clock > localNow() + 2 * secondsPerDay) {
                continue;
            }
            // A day with separators and no time was typed by a person.
            const bool isDayAlone = date->precision == Precision::Day;
            if ((isDayAlone && NameReader(text).digitsAhead() <= 4) ||
                !((isDayAlone && isFromSite) || isClockAtZero(date->clock))) {
                date->fromName = true;
                return date;
            }
        }
    }
    return std::nullopt;
}

} // namespace semblance
