#pragma once

#include "ui/models/counted.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <variant>

// Short ways to make the usual controls. A `look` is one of those in resources/style.qss. All text
// is plain, since much of it comes from file names.
namespace semblance::ui {

template <typename Widget>
Widget* withLook(Widget* widget, const char* look) {
    widget->setProperty("look", look);
    return widget;
}

[[nodiscard]] QLabel* label(const QString& text = {}, const char* look = "");
/// A label that wraps.
[[nodiscard]] QLabel* paragraph(const QString& text = {}, const char* look = "caption");
[[nodiscard]] QPushButton* button(const QString& text, const char* look = "");
/// `purpose` is its tool tip and what a screen reader says.
[[nodiscard]] QToolButton* iconButton(const QString& iconName, const QString& purpose,
                                      const QKeySequence& shortcut = {});

/// Text for a tool tip, which would otherwise read markup in it.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Text for a menu or button, which would otherwise take & for a shortcut.
[[nodiscard]] QString plainCaption(QString text);

/// Such as "2.1 MB".
[[nodiscard]] QString bytesText(std::int64_t bytes);
/// Such as "a minute" and "25 minutes".
[[nodiscard]] QString roughDuration(double seconds);
/// With a decimal below 10%.
[[nodiscard]] QString percent(double share);

/// Such as "dog, lawn, ball".
[[nodiscard]] QString commaList(const std::vector<std::string>& words);

struct Stretch {};
/// An item that takes the room which the others leave.
struct Wide {
    QWidget* widget;
};
/// An int is a gap.
using LayoutItem = std::variant<QWidget*, QLayout*, Wide, Stretch, int>;

[[nodiscard]] QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8,
                              QMargins margins = {});
[[nodiscard]] QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8,
                                 QMargins margins = {});
/// A widget around a layout.
[[nodiscard]] QWidget* framed(QLayout* layout, const char* look = "");
/// Scrolls `content` up and down when it does not fit.
[[nodiscard]] QWidget* scrolling(QLayout* content, const char* look = "");

/// Scrolls `content` left and right when it does not fit.
[[nodiscard]] QWidget* scrollingSideways(QLayout* content, int height);
/// Takes everything out of a layout of widgets. They are deleted later, since a click on one of
/// them may be what brought this about.
void clearOut(QLayout& layout);

/// A one-line label that shortens its text in the middle rather than ask for more room. It is only
/// for a person's own names and paths, since a sentence must never be cut.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* look = "");

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace semblance::ui
