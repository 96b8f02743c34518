#include "ui/models/timeline.h"

#include "core/places/common_name.h"
#include "ui/models/counted.h"

#include <QObject>

namespace semblance::ui {
namespace {

/// A day, a month or a year.
struct DateSpan {
    ClockTime first = 0;
    Precision precision = Precision::Day;

    [[nodiscard]] std::chrono::year_month month() const {
        return dayOf(first).year() / dayOf(first).month();
    }
    [[nodiscard]] QString text() const {
        return precision == Precision::Day
                   ? weekdayText(first)
                   : dayText(CaptureTime{.clock = first, .precision = precision});
    }

    /// A year comes before its January, and that before its first day.
    friend bool operator<(DateSpan a, DateSpan b) {
        return std::pair(a.first, b.precision) < std::pair(b.first, a.precision);
    }
    friend bool operator==(DateSpan, DateSpan) = default;
};

/// What each tile is listed under. Clocks in two time zones can disagree on the day, so a photo
/// whose day is already over stays under the one that has begun.
std::vector<DateSpan> dateSpansOf(const PhotoList& list, bool oldestFirst) {
    std::vector<DateSpan> spans;
    spans.reserve(list.tiles.size());
    std::optional<Period> day;
    for (const PhotoList::Tile& tile : list.tiles) {
        const CaptureTime time = tile.photo->time();
        if (time.precision > Precision::Day) {
            spans.push_back({time.span().first, time.precision});
            continue;
        }
        if (!day || (oldestFirst ? time.clock >= day->end : time.clock < day->first)) {
            day = Period::dayAround(time.clock);
        }
        spans.push_back({day->first});
    }
    return spans;
}

/// A partial date sorts as its first second, which may be in the midst of another heading's photos.
void gatherPartialDates(PhotoList& list, std::vector<DateSpan>& spans, bool oldestFirst) {
    const auto precedes = [=](DateSpan a, DateSpan b) { return oldestFirst ? a < b : b < a; };
    if (std::ranges::is_sorted(spans, precedes)) {
        return;
    }
    std::ranges::stable_sort(list.tiles, precedes,
                             [&](const PhotoList::Tile& tile) { return spans[tile.rank - 1]; });
    std::ranges::sort(spans, precedes);
    for (int rank = 0; PhotoList::Tile & tile : list.tiles) {
        tile.rank = ++rank;
    }
}

void addHeading(PhotoList& list, int first, int end, const QString& date) {
    std::vector<const Place*> places;
    int videos = 0;
    for (const PhotoList::Tile& tile : std::span(list.tiles).subspan(first, end - first)) {
        places.push_back(&tile.photo->metadata().place);
        videos += tile.motion == PhotoList::Motion::Video ? 1 : 0;
    }
    QStringList parts{date, QString::fromStdString(commonNameOf(places)).simplified(),
                      photosAndVideosText(end - first - videos, videos)};
    parts.removeAll({});
    list.headings.emplace_hint(list.headings.end(), first, parts.join(" · "));
    list.tiles[first].startsGroup = true;
}

} // namespace

void addTimeline(PhotoList& list, bool oldestFirst) {
    // With fewer, most rows would be half empty.
    constexpr int leastPerDay = 6;
    std::vector<DateSpan> spans = dateSpansOf(list, oldestFirst);
    gatherPartialDates(list, spans, oldestFirst);
    std::vector<int> starts;
    for (int position = 0; position < list.size(); ++position) {
        if (position == 0 || spans[position] != spans[position - 1]) {
            starts.push_back(position);
        }
    }
    starts.push_back(list.size());
    for (auto first = starts.begin(); first != starts.end() - 1;) {
        const std::chrono::year_month month = spans[*first].month();
        const auto isOfMonth = [&](int start) {
            return spans[start].precision != Precision::Year && spans[start].month() == month;
        };
        const auto end =
            isOfMonth(*first) ? std::find_if_not(first, starts.end() - 1, isOfMonth) : first + 1;
        if (list.months.empty() || list.months.back().second != month) {
            list.months.emplace_back(*first, month);
        }
        if (end - first > 1 && *end - *first < leastPerDay * (end - first)) {
            addHeading(list, *first, *end, monthText(month));
            first = end;
        }
        for (; first != end; ++first) {
            addHeading(list, first[0], first[1], spans[*first].text());
        }
    }
}

QString dateText(const Photo& photo) {
    std::optional<CaptureTime> taken = photo.taken();
    if (!taken) {
        return QObject::tr("%1, when the file was saved").arg(exactTimeText(photo.time()));
    }
    if (photo.hasCorrectedDate()) {
        return QObject::tr("%1, set by you").arg(exactTimeText(*taken));
    }
    // A tag or a name that holds only a day reads as its midnight.
    if (taken->precision == Precision::Time && taken->clock % secondsPerDay == 0) {
        taken->precision = Precision::Day;
    }
    const QString text = exactTimeText(*taken);
    return taken->fromName ? QObject::tr("%1, from the file’s name").arg(text) : text;
}

QString placeText(const Place& place) {
    QStringList parts;
    for (const std::string* part : {&place.district, &place.town, &place.region, &place.country}) {
        parts << QString::fromStdString(*part);
    }
    parts.removeAll({});
    parts.removeDuplicates();
    return parts.join(", ");
}

QString exposureText(const Exposure& exposure) {
    const auto [seconds, aperture, focal, iso] = exposure;
    QStringList parts;
    if (seconds > 0) {
        parts << (seconds < 0.3F ? QObject::tr("1/%1 s").arg(std::round(1 / seconds))
                                 : QObject::tr("%L1 s").arg(seconds, 0, 'g', 3));
    }
    for (const auto& [form, value] : {std::pair(QObject::tr("f/%L1"), aperture),
                                      {QObject::tr("%L1 mm"), focal},
                                      {QObject::tr("ISO %1"), iso}}) {
        if (value > 0) {
            parts << form.arg(std::round(10 * value) / 10);
        }
    }
    return parts.join(" · ");
}

} // namespace semblance::ui
