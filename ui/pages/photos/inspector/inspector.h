#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/inspector/inspection.h"

#include <QFrame>
#include <QLabel>
#include <QStackedWidget>

namespace semblance::ui {

class ActivationsPane;
class InfoPane;
class MatchPane;
class NoticeOr;
class ReconstructionPane;
class Segments;

/// How the model sees the chosen photo or, when none is chosen, the query.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    /// A video is looked at by `frame`, or else by its cover.
    void setPhoto(std::optional<PhotoId> photo, std::optional<PictureHash> frame);

Q_SIGNALS:
    /// For the details of the photo that it shows.
    void editRequested(semblance::PhotoId photo);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Target {
        std::shared_ptr<const Insights> insights;
        std::shared_ptr<const TopicCards> cards;
        Example subject;
        std::optional<Example> query;
        std::string text;
        int subjectTurns = 0;
        int queryTurns = 0;
        /// The frame that matched, if the subject is a video and that is not its cover.
        std::optional<PictureHash> frame;

        friend bool operator==(const Target&, const Target&) = default;
    };

    /// Absent if there is nothing to inspect.
    [[nodiscard]] std::optional<Target> wantedTarget() const;
    void refresh();

    void showPane();

    Workspace* workspace_;
    std::optional<PhotoId> photo_;
    std::optional<PictureHash> frame_;
    std::optional<Target> target_;
    SharedInspection inspection_;
    InfoPane* info_;
    Segments* tabs_;
    ActivationsPane* activations_;
    ReconstructionPane* reconstruction_;
    MatchPane* match_;
    QStackedWidget* panes_;
    NoticeOr* notice_;
    /// The tab that the person chose, which is shown whenever it applies.
    int wantedTab_ = 0;
    Task inspecting_;
};

} // namespace semblance::ui
