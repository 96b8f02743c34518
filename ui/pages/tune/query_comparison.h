#pragma once

#include "core/collection/snapshot.h"
#include "ui/models/workspace.h"

#include <QLabel>

namespace semblance::ui {

class PinnedStrip;

/// A few queries under one run, or under two side by side.
class QueryComparison : public QWidget {
    Q_OBJECT

public:
    struct Side {
        QString title;
        /// Null for a run that has no model.
        std::shared_ptr<const Snapshot> sample;
    };

    explicit QueryComparison(Workspace& workspace);

    /// At most two.
    void setSides(std::vector<Side> sides);

private:
    static constexpr std::size_t queries = 3;

    [[nodiscard]] Picture queryAt(std::size_t place, const Snapshot& inUse) const;
    void rankAll();

    Workspace* workspace_;
    std::vector<Side> sides_;
    /// The search's picture, which comes first until the person asks for others.
    std::optional<Picture> chosen_;
    std::size_t skipped_ = 0;
    std::array<QLabel*, 2> titles_;
    /// By side and query.
    std::array<std::array<PinnedStrip*, queries>, 2> strips_{};
};

} // namespace semblance::ui
