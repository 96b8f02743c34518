#pragma once

#include "ui/async/task.h"
#include "ui/pages/network/network_painter.h"

#include <QWidget>

namespace semblance::ui {

/// Draws a NetworkScene, and lets the pointer or the keyboard go over its units.
class NetworkFigure : public QWidget {
    Q_OBJECT

public:
    explicit NetworkFigure(Workspace& workspace);

    void setScene(std::shared_ptr<const NetworkScene> scene);
    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const NetworkScene>& scene() const { return scene_; }
    void setResults(std::vector<PhotoId> results);
    void setBand(NetworkBand band);
    [[nodiscard]] const NetworkMarks& marks() const { return marks_; }

    /// There must be a scene for these.
    [[nodiscard]] NetworkLayout parts() const { return {size(), scene_->columns.size()}; }
    /// As it is on show, at twice the size.
    [[nodiscard]] QImage asImage() const;

Q_SIGNALS:
    void switched(semblance::TopicId topic);
    void resultChosen(semblance::PhotoId photo);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<UnitPlace> unitUnder(QPointF point) const;
    [[nodiscard]] std::optional<PhotoId> resultUnder(QPointF point) const;
    void pointAt(std::optional<UnitPlace> place);
    void switchPointed();

    Workspace* workspace_;
    std::shared_ptr<const NetworkScene> scene_;
    NetworkMarks marks_;
    NetworkCache cache_;
    Task lighting_;
};

} // namespace semblance::ui
