#include "ui/pages/tune/query_comparison.h"

#include "ui/pages/tune/pinned_strip.h"
#include "ui/pages/tune/vitals_plots.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

QueryComparison::QueryComparison(Workspace& workspace)
    : workspace_(&workspace), titles_{paragraph({}, "strong"), paragraph({}, "strong")} {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(2);
    for (int side = 0; side < std::ssize(strips_); ++side) {
        grid->addWidget(titles_.at(side), 0, side);
        grid->setColumnStretch(side, 1);
        for (int line = 1; PinnedStrip * &strip : strips_.at(side)) {
            strip = new PinnedStrip(workspace);
            grid->addWidget(strip, line++, side);
        }
    }
    QPushButton* others = button(tr("Try other photos"), "link");
    QLabel* hint = paragraph(tr("Each row starts with a photo, and shows what its topics alone "
                                "find. Your last search by picture comes first."));
    setLayout(column(
        {row({Wide{paragraph(tr("What the model finds"), "strong")}, others}), hint, 4, grid}, 0));
    connect(others, &QPushButton::clicked, this, [this] {
        chosen_.reset();
        skipped_ += queries;
        rankAll();
    });
    connect(&workspace.search, &SearchState::begun, this, [this] {
        chosen_ = workspace_->search.query().like.front().picture;
        rankAll();
    });
    // A picture from outside that waits for a download would leave its row bare.
    connect(&workspace.search, &SearchState::resultsChanged, this, [this] {
        if (workspace_->search.results()->needsDownload && chosen_ &&
            !std::holds_alternative<PhotoId>(*chosen_)) {
            chosen_.reset();
            rankAll();
        }
    });
}

void QueryComparison::setSides(std::vector<Side> sides) {
    sides_ = std::move(sides);
    for (std::size_t side = 0; side < strips_.size(); ++side) {
        titles_.at(side)->setText(side < sides_.size() ? sides_[side].title : "");
        // A palette would be put back as it was whenever the look changes.
        if (const QString ink = "color: " + runColour(side).name();
            titles_.at(side)->styleSheet() != ink) {
            titles_.at(side)->setStyleSheet(ink);
        }
        for (PinnedStrip* strip : strips_.at(side)) {
            strip->setVisible(side < sides_.size());
        }
    }
    rankAll();
}

Picture QueryComparison::queryAt(std::size_t place, const Snapshot& inUse) const {
    const std::vector<PhotoKey>& keys = inUse.vectors.keys();
    return chosen_ && place == 0 ? *chosen_ : keys[(skipped_ + place) % keys.size()].id;
}

void QueryComparison::rankAll() {
    const auto& inUse = workspace_->session.snapshot();
    if (!inUse || inUse->vectors.size() == 0) {
        return;
    }
    // A run that trains has fewer photos, and both sides must choose from the same.
    Index among = std::numeric_limits<Index>::max();
    for (const Side& side : sides_) {
        among = side.sample ? std::min(among, side.sample->vectors.size()) : among;
    }
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        for (std::size_t place = 0; place < queries; ++place) {
            strips_.at(side).at(place)->rank(queryAt(place, *inUse), sides_[side].sample, among,
                                             runColour(side));
        }
    }
}

} // namespace semblance::ui
