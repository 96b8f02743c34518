#pragma once

#include "ui/models/dates.h"
#include "ui/models/photo_list.h"

namespace semblance::ui {

/// Gives photos that are in order of date their months, and a heading for each day with its
/// place. A month with few photos a day gets one for all. Photos of which only the month or the
/// year is known are gathered under that.
void addTimeline(PhotoList& list, bool oldestFirst);

/// The date, the time and where they are from, such as "14 Jul 2019, 18:30:05 UTC+02:00".
[[nodiscard]] QString dateText(const Photo& photo);
/// All its parts, such as "Castello, Venice, Veneto, Italy".
[[nodiscard]] QString placeText(const Place& place);
/// Such as "1/250 s · f/2.8 · 35 mm · ISO 200"; empty if none is known.
[[nodiscard]] QString exposureText(const Exposure& exposure);

} // namespace semblance::ui
