#pragma once

#include "core/collection/snapshot.h"
#include "ui/async/task.h"
#include "ui/widgets/card_grid.h"

namespace semblance::ui {

/// A few first-layer topics of a model that is still changing.
class FormingCards : public CardGrid {
    Q_OBJECT

public:
    FormingCards();

    /// With `sameRun`, the topics on show stay, so that each can be seen to form. They are
    /// named only once they are `finished`, since that takes longer than a step of training.
    void setSample(std::shared_ptr<const Snapshot> sample, bool sameRun, bool finished = false);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drawn;

    void drawNext();

    /// The one to draw once that under way is done.
    std::shared_ptr<const Snapshot> waiting_;
    bool finished_ = false;
    std::vector<int> topics_;
    std::vector<QImage> crops_;
    Task drawing_;
};

} // namespace semblance::ui
