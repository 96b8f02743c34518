#pragma once

#include "core/collection/insights.h"
#include "core/explain/heat.h"

#include <QImage>

namespace semblance::ui {

/// A picture as the model sees it, with a version of it that is fit to show.
struct Specimen {
    SeenPicture seen;
    Image shown;

    /// Too slow for the window's thread, as is lit().
    [[nodiscard]] static Specimen of(const Snapshot& snapshot, const Picture& picture);
    [[nodiscard]] QImage lit(const HeatMap& heat) const;
};

/// What the inspector's panes show.
struct Inspection {
    std::shared_ptr<const Insights> insights;
    Specimen subject;
    /// Present if the subject is a result.
    std::optional<Specimen> query;

    [[nodiscard]] const TopicModel& model() const { return insights->snapshot->topics(); }
};

using SharedInspection = std::shared_ptr<const Inspection>;

} // namespace semblance::ui
