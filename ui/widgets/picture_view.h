#pragma once

#include <QImage>
#include <QWidget>

namespace semblance::ui {

/// One picture, as large as fits. Its height follows its width, so that it does not jump when the
/// picture changes.
class PictureView : public QWidget {
public:
    explicit PictureView(double heightOverWidth = 0.75);

    void setImage(const QImage& image);
    [[nodiscard]] const QImage& image() const { return image_; }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {80, heightForWidth(80)}; }

protected:
    /// Where the picture lies in the widget.
    [[nodiscard]] QRectF pictureRect() const;
    void paintEvent(QPaintEvent* event) override;

private:
    double heightOverWidth_;
    QImage image_;
};

} // namespace semblance::ui
