#pragma once

#include <QLayout>
#include <QScrollArea>

// What the model's pages share.
namespace semblance::ui {

/// A page's title, over a sentence that says what the page is for.
[[nodiscard]] QLayout* pageHeading(const QString& title, const QString& purpose);

/// A panel that scrolls up and down, and widens when its language needs more room.
class SidePanel : public QScrollArea {
public:
    SidePanel(QLayout* content, int leastWidth);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    int leastWidth_;
};

} // namespace semblance::ui
