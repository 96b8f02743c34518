#pragma once

#include "core/base/matrix.h"

#include <QWidget>

namespace semblance::ui {

/// Every activation of a layer, as a row of thin bars.
class ActivationStrip : public QWidget {
    Q_OBJECT

public:
    ActivationStrip();

    void setActivations(const Vector& activations);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<float> activations_;
};

/// Observed against reconstructed counts of a picture's most frequent words.
class CountsChart : public QWidget {
    Q_OBJECT

public:
    struct Word {
        QImage patch;
        float observed = 0;
        float expected = 0;
    };

    static constexpr Index wordsShown = 14;

    CountsChart();

    void setWords(std::vector<Word> words);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Word> words_;
};

} // namespace semblance::ui
