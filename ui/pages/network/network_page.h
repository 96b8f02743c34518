#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

class NetworkFigure;
class NoticeOr;
class Segments;
struct NetworkScene;

/// The paper's figure for one photo, under the model in use or a run of the Tune page.
class NetworkPage : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPage(Workspace& workspace);

    void setExample(Example example);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeHeader();
    /// Null while there is none.
    [[nodiscard]] std::shared_ptr<const Snapshot> wantedSnapshot() const;
    /// Any photo stands in for one that was never chosen, or has left.
    [[nodiscard]] Example wantedExample() const;
    void onRunChanged();
    /// Draws what is wanted, once the drawing under way is done.
    void refresh();
    void showScene(const std::shared_ptr<const NetworkScene>& scene);
    void savePicture();

    Workspace* workspace_;
    Segments* source_;
    QLabel* trialNote_;
    QPushButton* reset_;
    NetworkFigure* figure_;
    NoticeOr* notice_;
    std::optional<Example> chosen_;
    std::size_t skipped_ = 0;
    /// The switched units, and the model that they are of.
    std::vector<TopicPush> changes_;
    std::weak_ptr<const TopicModel> changed_;
    bool isStale_ = true;
    Task drawing_;
    Task finding_;
};

} // namespace semblance::ui
