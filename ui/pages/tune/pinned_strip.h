#pragma once

#include "core/collection/snapshot.h"
#include "ui/models/workspace.h"

#include <QVariantAnimation>
#include <QWidget>

namespace semblance::ui {

/// A query and its best results under one model, which slide to their new places as that changes.
class PinnedStrip : public QWidget {
    Q_OBJECT

public:
    explicit PinnedStrip(Workspace& workspace);

    /// Among the sample's first `among` photos. A null sample shows the query alone.
    void rank(const Picture& query, std::shared_ptr<const Snapshot> sample, Index among,
              QColor colour);
    [[nodiscard]] const std::vector<PhotoId>& results() const { return results_; }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace* workspace_;
    std::optional<Picture> query_;
    QColor colour_;
    std::vector<PhotoId> results_;
    std::vector<PhotoId> before_;
    QVariantAnimation slide_;
    Task ranking_;
};

} // namespace semblance::ui
