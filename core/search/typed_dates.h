#pragma once

#include "core/base/calendar.h"

#include <span>
#include <vector>

// Dates as people type them, in English. docs/reference/text.md lists the forms.
namespace semblance {

/// A stretch of time, some days of any year, or those days within that stretch.
struct When {
    std::optional<Period> period;
    std::optional<DaysOfYear> days;

    [[nodiscard]] bool holds(Period time) const {
        return (!period || period->holds(time)) && (!days || days->holds(time));
    }
    [[nodiscard]] std::string inWords() const;

    friend bool operator==(const When&, const When&) = default;
};

/// What "last summer" depends on.
struct Today {
    ClockTime now = 0;
    bool isSouthOfEquator = false;
};

struct TypedDate {
    /// How many words it takes.
    std::size_t length = 0;
    /// Two for the likes of 03/04/2019.
    std::vector<When> readings;
    /// It may as well be something else, as "may", "spring" and "2008" may.
    bool isDoubtful = false;
};

/// The date that the words begin with. They are unaccented(), and have no punctuation after them.
[[nodiscard]] std::optional<TypedDate> dateAt(std::span<const std::string> words, Today today);

/// The readings of a text that is a date and nothing else; none if it is not.
[[nodiscard]] std::vector<When> readDate(std::string_view text, Today today);

/// The names of months, seasons and feasts, and the usual words for recent times.
[[nodiscard]] std::vector<std::string> usualDateWords();

} // namespace semblance
