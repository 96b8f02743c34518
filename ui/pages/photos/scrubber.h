#pragma once

#include <QWidget>

namespace semblance::ui {

class PhotoGrid;

/// The years of a grid's timeline from top to bottom, in place of its scroll bar.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(PhotoGrid& grid);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double heightOf(int offset) const;
    [[nodiscard]] int offsetAt(double y) const;
    /// Among the list's months.
    [[nodiscard]] std::ptrdiff_t monthAt(int offset) const;

    PhotoGrid* grid_;
};

} // namespace semblance::ui
