#include "ui/models/dates.h"

#include <QDateTime>
#include <QLocale>
#include <QObject>
#include <QTimeZone>

namespace semblance::ui {
namespace {

QDate asDate(std::chrono::year_month_day day) {
    return {static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
            static_cast<int>(static_cast<unsigned>(day.day()))};
}

QString clockInForm(ClockTime time, const QString& form) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time, QTimeZone::utc()), form);
}

} // namespace

QString yearText(std::chrono::year year) {
    return QString::number(static_cast<int>(year));
}

QString monthText(std::chrono::year_month month) {
    return QLocale().toString(asDate(month / 1), QObject::tr("MMMM yyyy", "date format"));
}

QString dayText(ClockTime time) {
    return QLocale().toString(asDate(dayOf(time)), QObject::tr("d MMMM yyyy", "date format"));
}

QString weekdayText(ClockTime time) {
    return QLocale().toString(asDate(dayOf(time)), QObject::tr("dddd d MMMM yyyy", "date format"));
}

QString dayText(const CaptureTime& time) {
    const std::chrono::year_month_day day = dayOf(time.clock);
    switch (time.precision) {
    case Precision::Year:
        return yearText(day.year());
    case Precision::Month:
        return monthText(day.year() / day.month());
    default:
        return dayText(time.clock);
    }
}

QString exactTimeText(const CaptureTime& time) {
    if (time.precision > Precision::Day) {
        return dayText(time);
    }
    if (time.precision == Precision::Day) {
        return clockInForm(time.clock, QObject::tr("d MMM yyyy", "date format"));
    }
    QString text = clockInForm(time.clock, QObject::tr("d MMM yyyy, HH:mm:ss", "date format"));
    if (time.milliseconds > 0) {
        text += QLocale().decimalPoint() + QString("%1").arg(time.milliseconds, 3, 10, QChar('0'));
    }
    if (!time.offsetMinutes) {
        return text;
    }
    return QObject::tr("%1 UTC%2").arg(text, QString::fromStdString(time.offsetText()));
}

QString dayRangeText(ClockTime first, ClockTime last) {
    const std::chrono::year_month_day from = dayOf(first);
    const std::chrono::year_month_day to = dayOf(last);
    if (from == to) {
        return dayText(first);
    }
    QString start = dayText(first);
    if (from.year() == to.year()) {
        start =
            clockInForm(first, from.month() == to.month() ? QObject::tr("d", "date format")
                                                          : QObject::tr("d MMMM", "date format"));
    }
    return QObject::tr("%1 to %2", "a range of days").arg(start, dayText(last));
}

} // namespace semblance::ui
