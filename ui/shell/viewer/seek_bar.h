#pragma once

#include <QSlider>

namespace semblance::ui {

/// The length of a video, with the place that is shown and marks where a search matched.
class SeekBar : public QSlider {
    Q_OBJECT

public:
    SeekBar();

    /// In seconds, as all here is.
    void setPlace(double second, double duration);
    void setMarks(std::vector<float> seconds);
    [[nodiscard]] const std::vector<float>& marks() const { return marks_; }
    [[nodiscard]] double xOf(double second) const;

Q_SIGNALS:
    void sought(double second);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double secondAt(double x) const;
    [[nodiscard]] std::optional<float> markAt(double x) const;

    std::vector<float> marks_;
};

} // namespace semblance::ui
