#include "ui/pages/photos/sketch_pad.h"

#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace semblance::ui {

SketchPaper::SketchPaper() {
    setObjectName("sketchPaper");
    setAccessibleName(tr("Paper for a sketch"));
    setFixedSize(240, 160);
    setCursor(Qt::CrossCursor);
    setPainting({});
}

void SketchPaper::setColour(const QColor& colour) {
    // Pure white would count as bare paper.
    constexpr int lightest = 245;
    colour_ = std::min({colour.red(), colour.green(), colour.blue()}) > lightest
                  ? QColor(lightest, lightest, lightest)
                  : colour;
}

void SketchPaper::setPainting(const QImage& painting) {
    painting_ = painting;
    if (painting_.isNull()) {
        painting_ = QImage(size(), QImage::Format_RGB32);
        painting_.fill(Qt::white);
    }
    update();
}

void SketchPaper::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawStretched(painter, rect(), painting_);
    drawRing(painter, rect().adjusted(2, 2, -2, -2), colours().line, 1);
}

void SketchPaper::mousePressEvent(QMouseEvent* event) {
    last_ = event->position() + QPointF(0.1, 0);
    mouseMoveEvent(event);
}

void SketchPaper::mouseMoveEvent(QMouseEvent* event) {
    QPainter painter(&painting_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour_, brushWidth_, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(std::exchange(last_, event->position()), event->position());
    update();
}

void SketchPaper::mouseReleaseEvent(QMouseEvent* /*event*/) {
    Q_EMIT painted(painting_);
}

SketchPad::SketchPad(Workspace& workspace) : workspace_(&workspace), paper_(new SketchPaper) {
    auto* brush = new QSlider(Qt::Horizontal);
    brush->setAccessibleName(tr("Width of the brush"));
    brush->setRange(10, 100);
    brush->setMaximumWidth(160);
    connect(brush, &QSlider::valueChanged, paper_, &SketchPaper::setBrushWidth);
    brush->setValue(44);
    QPushButton* undo = button(tr("Undo"), "quiet");
    undo->setObjectName("undoStroke");
    QPushButton* clear = button(tr("Start again"), "quiet");
    QLabel* help = paragraph(tr("Paint a few strokes where you remember the colours. "
                                "What you leave bare may be anything."));
    setLayout(column(
        {help,
         row({paper_, column({makePalette(), row({label(tr("Brush")), Wide{brush}}), Stretch{}}, 6),
              Stretch{}},
             12),
         row({undo, clear, Stretch{}}, 2)},
        6, {4, 0, 0, 0}));

    SearchState* search = &workspace.search;
    connect(paper_, &SketchPaper::painted, this, [this, search](const QImage& painting) {
        undone_.push_back(search->query().sketch);
        search->sketch(std::make_shared<const Image>(toImage(painting)));
    });
    connect(undo, &QPushButton::clicked, this, [this, search] {
        if (!undone_.empty()) {
            search->sketch(undone_.back());
            undone_.pop_back();
        }
    });
    connect(clear, &QPushButton::clicked, this, [this, search] {
        undone_.push_back(search->query().sketch);
        search->sketch(nullptr);
    });
    connect(search, &SearchState::queryChanged, this, [this, search] {
        const auto& sketch = search->query().sketch;
        paper_->setPainting(sketch ? toQImage(*sketch) : QImage());
    });
}

QLayout* SketchPad::makePalette() {
    // As they come in photographs, which is duller than in a paint box.
    const auto swatches = std::to_array<std::pair<QString, QRgb>>({{tr("Sky"), 0x86b1dd},
                                                                   {tr("Deep blue"), 0x28508f},
                                                                   {tr("Turquoise"), 0x3fa5a8},
                                                                   {tr("Grass"), 0x6c9440},
                                                                   {tr("Forest"), 0x2c4424},
                                                                   {tr("Sand"), 0xd2b88c},
                                                                   {tr("Earth"), 0x70502f},
                                                                   {tr("Skin"), 0xd9a080},
                                                                   {tr("Yellow"), 0xe8c832},
                                                                   {tr("Orange"), 0xe2802a},
                                                                   {tr("Red"), 0xb82c28},
                                                                   {tr("Pink"), 0xdc7fa8},
                                                                   {tr("Purple"), 0x70489a},
                                                                   {tr("White"), 0xf0f0f0},
                                                                   {tr("Grey"), 0x868686},
                                                                   {tr("Black"), 0x141414}});
    constexpr int perRow = 6;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    auto* group = new QButtonGroup(this);
    for (int i = 0; const auto& [name, rgb] : swatches) {
        auto* swatch = new QToolButton;
        swatch->setCheckable(true);
        swatch->setFixedSize(24, 24);
        swatch->setAccessibleName(name);
        swatch->setToolTip(name);
        swatch->setStyleSheet(
            QString(
                "QToolButton { background: %1; border: 2px solid transparent; border-radius: 12px; "
                "} QToolButton:checked, QToolButton:focus { border-color: palette(window-text); }")
                .arg(QColor(rgb).name()));
        connect(swatch, &QToolButton::clicked, paper_,
                [this, colour = QColor(rgb)] { paper_->setColour(colour); });
        group->addButton(swatch);
        grid->addWidget(swatch, i / perRow, i % perRow);
        ++i;
    }
    group->buttons().front()->click();
    QPushButton* other = button(tr("Another colour…"), "quiet");
    connect(other, &QPushButton::clicked, this, [this] {
        auto* dialog = new QColorDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, paper_, &SketchPaper::setColour);
        dialog->open();
    });
    return column({row({grid, Stretch{}}), row({other, Stretch{}})}, 2);
}

} // namespace semblance::ui
