#pragma once

#include <QWidget>

namespace semblance::ui {

/// Lines over two axes that fit themselves to the data.
class Plot : public QWidget {
public:
    struct Series {
        /// In the legend, unless empty.
        QString name;
        QColor colour;
        QPolygonF points;
        bool dotted = false;
    };

    struct Axes {
        QString title;
        QString xLabel;
        /// Ticks are written as 2 to the power of x, as factors.
        bool xIsDoubling = false;
        /// The axes cover at least this, where it has a width or a height.
        QRectF least;
    };

    explicit Plot(Axes axes);

    void setSeries(std::vector<Series> series);
    [[nodiscard]] const std::vector<Series>& series() const { return series_; }
    /// Written opposite the title.
    void setReading(const QString& reading);

    [[nodiscard]] QSize sizeHint() const override { return {200, 120}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF dataBounds() const;
    /// These two return their heights.
    int paintHeading(QPainter& painter) const;
    int paintLegend(QPainter& painter, int top) const;
    void paintTicks(QPainter& painter, const QRectF& area, const QRectF& data,
                    const QTransform& toArea) const;

    Axes axes_;
    std::vector<Series> series_;
    QString reading_;
};

} // namespace semblance::ui
