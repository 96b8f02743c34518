#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/inspector/inspection.h"

#include <QCheckBox>
#include <QLabel>

namespace semblance::ui {

class PictureView;
class TopicBars;

/// Why a result matches the query: what they share, where each has it, and what differs.
class MatchPane : public QWidget {
    Q_OBJECT

public:
    explicit MatchPane(Workspace& workspace);

    /// The inspection must have a query or a text.
    void setInspection(SharedInspection inspection);

private:
    void showReasons(const MatchReasons& reasons);
    void showWhyTheTextFits();
    /// Null for a picture that is not among the results.
    [[nodiscard]] const Match* inspectedMatch() const;
    [[nodiscard]] QString besidesTopics() const;
    /// Without a topic, it lights all that counts if the person has asked for that.
    void light(std::optional<TopicId> topic);

    Workspace* workspace_;
    SharedInspection inspection_;
    PictureView* query_;
    PictureView* result_;
    QWidget* querySide_ = nullptr;
    QLabel* sentence_;
    QCheckBox* where_;
    TopicBars* topics_;
    QLabel* rest_;
    Task reasoning_;
    Task lighting_;
};

} // namespace semblance::ui
