#pragma once

#include "ui/models/workspace.h"
#include "ui/pages/photos/inspector/inspection.h"

#include <QFrame>
#include <QLabel>

namespace semblance::ui {

class ActivationsPane;
class FilePane;
class InfoPane;
class MatchPane;
class ReconstructionPane;
class Segments;

/// What is known of the chosen photo and how the model sees it. When none is chosen, it shows the
/// query's picture.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    /// A video is looked at by `frame`, or else by its cover.
    void setPhoto(std::optional<PhotoId> photo, std::optional<PictureHash> frame);

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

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
    void inspect();
    /// An empty one brings the panes back.
    void showNotice(const QString& text);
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
    /// The tabs and their panes.
    QWidget* model_;
    /// Says why there is nothing of the model to show.
    QLabel* notice_;
    FilePane* file_;
    /// The tab that the person chose, which is shown whenever it applies.
    int wantedTab_ = 0;
    Task inspecting_;
};

} // namespace semblance::ui
