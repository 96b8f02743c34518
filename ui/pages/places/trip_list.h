#pragma once

#include "core/query/trips.h"
#include "ui/models/thumbnails.h"

#include <QListWidget>

namespace semblance::ui {

/// Such as "12 to 15 May 2019".
[[nodiscard]] QString daysOf(const Trip& trip);

/// Trips, each with a picture, its name and its dates.
class TripList : public QListWidget {
    Q_OBJECT

public:
    TripList(const Session& session, Thumbnails& thumbnails);

    /// The chosen one stays chosen if it is still there, without a signal.
    void setTrips(std::vector<Trip> trips);
    /// Null if there is none.
    [[nodiscard]] const Trip* chosenTrip() const;

Q_SIGNALS:
    void chosen(const semblance::Trip& trip);

private:
    class Painter;

    const Session* session_;
    Thumbnails* thumbnails_;
    std::vector<Trip> trips_;
};

} // namespace semblance::ui
