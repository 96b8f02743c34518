#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/inspector/inspection.h"

#include <QLabel>

#include <set>

class QPushButton;

namespace semblance::ui {

class ActivationStrip;
class CountsChart;
class PictureView;
class Segments;
class TopicBars;

/// A picture beside what is left of it in its words, and in one layer's topics.
class ReconstructionPane : public QWidget {
    Q_OBJECT

public:
    explicit ReconstructionPane(Workspace& workspace);

    void setInspection(SharedInspection inspection);

private:
    struct Drawn;

    [[nodiscard]] QWidget* topicSwitch(TopicId topic);
    void showLayer();
    void redraw();

    SharedInspection inspection_;
    /// The photo, from words, from topics, and the unexpected.
    std::array<PictureView*, 4> pictures_;
    QLabel* nouns_;
    Segments* layer_;
    ActivationStrip* strip_;
    QLabel* error_;
    CountsChart* counts_;
    TopicBars* topics_;
    QPushButton* search_;
    std::vector<TopicPush> changes_;
    Task drawing_;
};

} // namespace semblance::ui
