#pragma once

#include "core/lab/tuning/workbench.h"
#include "ui/models/workspace.h"

#include <QLabel>

namespace semblance::ui {

class FormingCards;
class PinnedStrip;
class VitalsPlots;

/// Such as "sparsity=1 words=512", or "default settings".
[[nodiscard]] QString settingsText(const Settings& settings);

/// One run, live or stored, or two side by side: curves, topic cards and a pinned query.
class RunDisplay : public QWidget {
    Q_OBJECT

public:
    explicit RunDisplay(Workspace& workspace);

    /// At most two.
    void setRuns(std::vector<RunView> runs);
    [[nodiscard]] const std::vector<RunView>& runs() const { return runs_; }

private:
    [[nodiscard]] std::optional<Picture> pinned() const;
    void showPinned();

    Workspace* workspace_;
    std::vector<RunView> runs_;
    /// The search's picture, until the person asks for another.
    std::optional<Picture> chosen_;
    std::size_t skipped_ = 0;
    std::array<QLabel*, 2> titles_;
    QLabel* fault_;
    VitalsPlots* plots_;
    FormingCards* cards_;
    QWidget* cardsSection_;
    std::array<PinnedStrip*, 2> strips_;
};

} // namespace semblance::ui
