#pragma once

#include <QImage>
#include <QWidget>

namespace semblance::ui {

/// Visual words as the patches that they stand for, in rows that fill the width.
class WordPatches : public QWidget {
public:
    static constexpr int columns = 6;

    WordPatches();

    void setPatches(std::vector<QImage> patches);
    [[nodiscard]] const std::vector<QImage>& patches() const { return patches_; }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QImage> patches_;
};

} // namespace semblance::ui
