#pragma once

#include "core/search/typed_dates.h"

// The single words and numbers that typed dates are made of.
namespace semblance {

/// From 1 to 12, by its English name or the usual short form of that; else 0.
[[nodiscard]] int monthCalled(std::string_view word);
/// From 1 to 31, also as "14th"; else 0.
[[nodiscard]] int dayCalled(std::string_view word);
/// One in which photos may have been taken; else 0.
[[nodiscard]] int yearCalled(std::string_view word);
/// A small number in digits or in letters; else 0.
[[nodiscard]] int countCalled(std::string_view word);
/// A season or a feast, such as "summer" or "new years eve".
[[nodiscard]] std::optional<DaysOfYear> daysCalled(std::string_view words, Today today);
/// Such as "1980s" or "80s".
[[nodiscard]] std::optional<Period> decadeCalled(std::string_view word, Today today);
/// The readings of the likes of 2019/07, 14.07.2019 and 2019-07..2019-08.
[[nodiscard]] std::vector<Period> periodsInDigits(std::string_view word, Today today);
/// The day, week, weekend, month or year that lies so many before the present one.
[[nodiscard]] std::optional<Period> unitBefore(std::string_view unit, int count, Today today);
/// The last such day before today.
[[nodiscard]] std::optional<Period> lastWeekdayCalled(std::string_view word, Today today);

} // namespace semblance
