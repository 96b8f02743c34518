#pragma once

#include "core/explain/shared_topics.h"
#include "ui/models/workspace.h"
#include "ui/pages/photos/inspector/inspection.h"

#include <QLabel>

namespace semblance::ui {

class PictureView;
class TopicBars;

/// Why a result matches the query: the topics that they share, and where each has them.
class MatchPane : public QWidget {
    Q_OBJECT

public:
    explicit MatchPane(Workspace& workspace);

    /// Does nothing with an inspection that has no query.
    void setInspection(SharedInspection inspection);

private:
    void light(std::optional<TopicId> topic);

    SharedInspection inspection_;
    SharedTopics shared_;
    PictureView* query_;
    PictureView* result_;
    QLabel* score_;
    TopicBars* topics_;
    QLabel* rest_;
    Task lighting_;
};

} // namespace semblance::ui
