#include "core/search/typed_dates.h"

#include "core/base/plain_words.h"
#include "core/base/translate.h"
#include "core/search/date_words.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

namespace semblance {
namespace {

/// The time that the days take in one year. Those that run over New Year begin in it.
std::optional<Period> occurrenceOf(DaysOfYear days, int year) {
    const int lastYear = year + (days.last < days.first ? 1 : 0);
    const std::optional<Period> first = Period::of(year, days.first / 100, days.first % 100);
    const std::optional<Period> last = days.last % 100 == 31 && days.first != days.last
                                           ? Period::of(lastYear, days.last / 100)
                                           : Period::of(lastYear, days.last / 100, days.last % 100);
    return first && last ? std::optional(Period{first->first, last->end}) : std::nullopt;
}

/// The latest of those whose start, or whose end, is no later than `time`.
std::optional<Period> occurrenceBy(DaysOfYear days, ClockTime time, ClockTime Period::* side) {
    constexpr int leapYearsApart = 8;
    const auto year = static_cast<int>(dayOf(time).year());
    for (int back = 0; back <= leapYearsApart; ++back) {
        if (const auto period = occurrenceOf(days, year - back); period && *period.*side <= time) {
            return period;
        }
    }
    return std::nullopt;
}

/// The winter of 2019 is to some the one that it began with, and to others the one that it ended
/// with, so it is both.
std::optional<When> inYear(DaysOfYear days, int year) {
    const std::optional<Period> period = occurrenceOf(days, year);
    const std::optional<Period> earlier = occurrenceOf(days, year - 1);
    if (period && earlier && days.last < days.first) {
        return When{Period{earlier->first, period->end}, days};
    }
    return period ? std::optional(When{period}) : std::nullopt;
}

/// Each function gives what begins at a word, with the place of the word after it as its length.
class DateGrammar {
public:
    using Found = std::optional<TypedDate>;

    DateGrammar(std::vector<std::string> words, Today today)
        : words_(std::move(words)), today_(today) {}

    [[nodiscard]] Found whole() const {
        if (Found open = openRange()) {
            return open;
        }
        const Found both = range(is(0, {"between"}) ? 1 : 0);
        return both ? both : andLater(single(0));
    }

private:
    static Found found(std::size_t end, std::optional<When> when, bool isDoubtful = false) {
        return when && (when->period || when->days) ? Found(TypedDate{end, {*when}, isDoubtful})
                                                    : std::nullopt;
    }

    [[nodiscard]] std::string_view word(std::size_t at) const {
        return at < words_.size() ? words_[at] : std::string_view();
    }
    [[nodiscard]] bool is(std::size_t at, std::initializer_list<std::string_view> any) const {
        return std::ranges::count(any, word(at)) > 0;
    }
    [[nodiscard]] int thisYear() const { return static_cast<int>(dayOf(today_.now).year()); }

    /// "July", "14th of July", "December 25", "summer".
    [[nodiscard]] Found recurring(std::size_t at) const {
        const auto onDay = [](std::size_t end, int month, int day) {
            constexpr int aLeapYear = 2000;
            return Period::of(aLeapYear, month, day)
                       ? found(end, When{.days = DaysOfYear{100 * month + day, 100 * month + day}})
                       : std::nullopt;
        };
        if (const int day = dayCalled(word(at))) {
            const std::size_t next = at + (is(at + 1, {"of"}) ? 2 : 1);
            return onDay(next + 1, monthCalled(word(next)), day);
        }
        if (const int month = monthCalled(word(at))) {
            const std::size_t next = at + (is(at + 1, {"the"}) ? 2 : 1);
            const int day = dayCalled(word(next));
            return day > 0
                       ? onDay(next + 1, month, day)
                       : found(at + 1, When{.days = DaysOfYear{100 * month + 1, 100 * month + 31}},
                               true);
        }
        Found longest;
        std::string name;
        for (std::size_t end = at + 1; end <= std::min(at + 3, words_.size()); ++end) {
            name.append(name.empty() ? "" : " ").append(plainWords(word(end - 1)));
            if (const std::optional<DaysOfYear> days = daysCalled(name, today_)) {
                longest = found(end, When{.days = days}, true);
            }
        }
        return longest;
    }

    /// Those days in the year that follows them, if one does.
    [[nodiscard]] Found withItsYear(const TypedDate& days) const {
        const DaysOfYear own = days.readings.front().days.value_or(DaysOfYear());
        const std::size_t at = days.length + (is(days.length, {"of", "in"}) ? 1 : 0);
        if (const int year = yearCalled(word(at))) {
            return found(at + 1, inYear(own, year));
        }
        if (is(at, {"last", "this"}) && is(at + 1, {"year"})) {
            return found(at + 2, inYear(own, thisYear() - (is(at, {"last"}) ? 1 : 0)));
        }
        // In "May and August 2016" the year is that of both.
        if (const Found next =
                is(days.length, {"and", "or"}) ? recurring(days.length + 1) : std::nullopt;
            next && yearCalled(word(next->length)) > 0) {
            return found(days.length, inYear(own, yearCalled(word(next->length))));
        }
        return days;
    }

    /// What follows "last", "past" or "this".
    [[nodiscard]] Found recent(std::size_t at) const {
        const bool isLast = !is(at, {"this"});
        if (const Found days = recurring(at + 1)) {
            const DaysOfYear own = days->readings.front().days.value_or(DaysOfYear());
            const bool isUnderWay = own.holds(DaysOfYear::numberOf(today_.now));
            if (!isLast && !isUnderWay && own.first <= own.last) {
                return found(days->length, inYear(own, thisYear()));
            }
            return found(days->length, When{occurrenceBy(own, today_.now,
                                                         isLast ? &Period::end : &Period::first)});
        }
        const int count = is(at + 1, {"a"}) ? 0 : countCalled(word(at + 1));
        if (count > 0 || is(at, {"past"})) {
            // As far into that unit as today is into this one.
            const std::size_t unit = at + (count > 0 ? 2 : 1);
            const auto then = unitBefore(word(unit), std::max(count, 1), today_);
            const auto present = unitBefore(word(unit), 0, today_);
            const Period day = Period::dayAround(today_.now);
            return then && present && isLast
                       ? found(unit + 1,
                               When{Period{then->first + day.first - present->first, day.end}})
                       : std::nullopt;
        }
        const auto unit = is(at + 1, {"day", "days"})
                              ? std::nullopt
                              : unitBefore(word(at + 1), isLast ? 1 : 0, today_);
        return found(at + 2, When{unit ? unit : lastWeekdayCalled(word(at + 1), today_)});
    }

    [[nodiscard]] Found single(std::size_t at) const {
        if (is(at, {"today", "yesterday"})) {
            return found(at + 1, When{unitBefore("day", is(at, {"today"}) ? 0 : 1, today_)});
        }
        if (is(at, {"last", "past", "this"})) {
            return recent(at);
        }
        if (const int count = countCalled(word(at)); count > 0 && is(at + 2, {"ago"})) {
            return found(at + 3, When{unitBefore(word(at + 1), count, today_)});
        }
        if (const Found days = recurring(at)) {
            return withItsYear(*days);
        }
        if (const int year = yearCalled(word(at))) {
            const int month = monthCalled(word(at + 1));
            return month > 0 ? found(at + 2, When{Period::of(year, month)})
                             : found(at + 1, When{Period::of(year)}, true);
        }
        TypedDate digits{at + 1};
        for (const Period period : periodsInDigits(word(at), today_)) {
            digits.readings.push_back({period});
        }
        return digits.readings.empty() ? found(at + 1, When{decadeCalled(word(at), today_)}, true)
                                       : digits;
    }

    /// From the start of one to the end of the other, which may lend it its year.
    static std::optional<When> between(const When& from, const When& to) {
        if (!to.period && !from.period && from.days && to.days) {
            return When{.days = DaysOfYear{from.days->first, to.days->last}};
        }
        const std::optional<Period> start =
            from.period || !from.days || !to.period
                ? from.period
                : occurrenceBy(*from.days, to.period->first, &Period::first);
        return start && to.period && start->first < to.period->end
                   ? std::optional(When{Period{start->first, to.period->end}})
                   : std::nullopt;
    }

    /// "2018 to 2019", "May to July", "12 to 15 May 2019", "May 12-15".
    [[nodiscard]] Found range(std::size_t at) const {
        Found from = single(at);
        const std::size_t link = from ? from->length : at + 1;
        if (!is(link, {"to", "-", "until", "till", "through"}) && (at == 0 || !is(link, {"and"}))) {
            return std::nullopt;
        }
        const auto inMonthOf = [](const When& other, int day) {
            const int month = other.period ? DaysOfYear::numberOf(other.period->first) / 100
                                           : other.days.value_or(DaysOfYear()).first / 100;
            return When{.days = DaysOfYear{100 * month + day, 100 * month + day}};
        };
        Found to = single(link + 1);
        if (const int day = dayCalled(word(at)); !from && to && day > 0) {
            from = found(link, inMonthOf(to->readings.front(), day));
        } else if (const int last = dayCalled(word(link + 1));
                   from && !to && last > 0 && !from->isDoubtful) {
            to = withItsYear({link + 2, {inMonthOf(from->readings.front(), last)}});
        }
        return from && to ? found(to->length, between(from->readings.front(), to->readings.front()))
                          : std::nullopt;
    }

    /// "2021 onwards", "2015 or earlier", "2019 to now".
    [[nodiscard]] Found andLater(const Found& edge) const {
        const std::optional<Period> period = edge ? edge->readings.front().period : std::nullopt;
        if (!edge || !period) {
            return edge;
        }
        const std::size_t at =
            edge->length + (is(edge->length, {"and", "or", "to", "until", "till"}) ? 1 : 0);
        const Period ever = Period::parse("0001..").value_or(Period());
        if (is(at, {"onwards", "onward", "later", "newer", "now"})) {
            return found(at + 1, When{Period{period->first, ever.end}});
        }
        return is(at, {"earlier", "older"}) ? found(at + 1, When{Period{ever.first, period->end}})
                                            : edge;
    }

    /// "before 2010", "since July".
    [[nodiscard]] Found openRange() const {
        const Found edge = is(0, {"before", "until", "after", "since"})
                               ? single(is(1, {"the"}) ? 2 : 1)
                               : std::nullopt;
        if (!edge) {
            return std::nullopt;
        }
        const When& when = edge->readings.front();
        const std::optional<Period> period =
            when.period
                ? when.period
                : occurrenceBy(when.days.value_or(DaysOfYear()), today_.now, &Period::first);
        // "After the fall" and "before Christmas" are of no year.
        if (!period || (!when.period && !is(0, {"since"}))) {
            return std::nullopt;
        }
        Period open = Period::parse("0001..").value_or(Period());
        (is(0, {"before", "until"}) ? open.end : open.first) =
            is(0, {"before", "since"}) ? period->first : period->end;
        return open.first < open.end ? found(edge->length, When{open}) : std::nullopt;
    }

    std::vector<std::string> words_;
    Today today_;
};

} // namespace

std::string When::inWords() const {
    return (days ? days->inWords() : "") + (days && period ? ", " : "") +
           (period ? period->inWords() : "");
}

std::optional<TypedDate> dateAt(std::span<const std::string> words, Today today) {
    constexpr std::size_t longestDate = 12;
    // 2018-2019 and 12-15 are three words each. `ends` has the number of pieces up to each word.
    std::vector<std::string> pieces;
    std::vector<std::size_t> ends;
    for (const std::string& word : words.first(std::min(words.size(), longestDate))) {
        const std::size_t dash = word.find('-');
        const std::string from = word.substr(0, dash);
        const std::string to = dash == std::string::npos ? "" : word.substr(dash + 1);
        if (std::ranges::any_of(std::array{yearCalled, monthCalled, dayCalled},
                                [&](auto called) { return called(from) > 0 && called(to) > 0; })) {
            pieces.insert(pieces.end(), {from, "-", to});
        } else {
            pieces.push_back(word);
        }
        ends.push_back(pieces.size());
    }
    std::optional<TypedDate> date = DateGrammar(std::move(pieces), today).whole();
    const auto end = std::ranges::find(ends, date ? date->length : 0);
    if (!date || end == ends.end()) {
        return std::nullopt;
    }
    date->length = end - ends.begin() + 1;
    return date;
}

std::vector<When> readDate(std::string_view text, Today today) {
    if (const std::optional<Period> period = Period::parse(text)) {
        return {{period}};
    }
    std::string plain = unaccented(text);
    std::ranges::replace(plain, ',', ' ');
    if (const std::size_t dots = plain.find(".."); dots != std::string::npos) {
        const bool isOpenEnded = dots + 2 == plain.size();
        plain.replace(dots, 2, dots == 0 || isOpenEnded ? "" : " to ");
        plain.insert(0, dots == 0 ? "until " : "").insert(0, isOpenEnded ? "since " : "");
    }
    std::istringstream rest(plain);
    std::vector<std::string> words{std::istream_iterator<std::string>(rest), {}};
    const auto first = std::ranges::find_if(words, [](const std::string& word) {
        return word != "in" && word != "on" && word != "from" && word != "the" && word != "during";
    });
    const std::optional<TypedDate> date = dateAt({first, words.end()}, today);
    return date && first + static_cast<std::ptrdiff_t>(date->length) == words.end()
               ? date->readings
               : std::vector<When>();
}

std::vector<std::string> usualDateWords() {
    std::vector<std::string> words{
        translatable("Today"),       translatable("Yesterday"),   translatable("Last week"),
        translatable("Last month"),  translatable("Last year"),   translatable("Last spring"),
        translatable("Last summer"), translatable("Last autumn"), translatable("Last winter"),
        translatable("This week"),   translatable("This month"),  translatable("This year"),
        translatable("Spring"),      translatable("Summer"),      translatable("Autumn"),
        translatable("Winter"),      translatable("Christmas"),   translatable("New Year"),
        translatable("Halloween")};
    for (unsigned month = 1; month <= 12; ++month) {
        words.emplace_back(nameOf(std::chrono::month(month)));
    }
    return words;
}

} // namespace semblance
