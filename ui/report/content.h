// What a report says, apart from how it looks. All text is plain, and may have come from traffic.
#pragma once

#include "ui/charts/confusion_matrix.h"
#include "ui/charts/scale.h"
#include "ui/theme/colors.h"

#include <variant>

namespace flowsieve::report {

struct Masthead
{
    QString title;
    QString subtitle;
};

/// Stays on the page of the block after it.
struct Heading
{
    enum Level { Section, Subsection };

    QString text;
    QString lead; ///< A sentence on how to read what follows.
    Level level = Section;
};

struct Paragraph
{
    enum Kind { Plain, Caveat };

    QString text;
    Kind kind = Plain;
};

struct Figure
{
    QString name;
    QString value;
    QString detail;
};

struct Figures
{
    std::vector<Figure> figures;
};

struct Cell
{
    enum Kind { Text, Muted, Number, Code };

    QString text;
    Kind kind = Text;
    bool stressed = false;
    std::optional<double> bar; ///< A share, drawn in place of the text.
};

struct Grid
{
    std::vector<Cell> header; ///< May be empty.
    std::vector<std::vector<Cell>> rows;
    std::vector<int> percents; ///< The widths of the first columns; the others fit their text.
};

struct NamedMatrix
{
    QString name;
    ConfusionCells cells;
};

/// Side by side.
struct Matrices
{
    std::vector<NamedMatrix> matrices;
};

struct Series
{
    QString name;
    Tone tone = Tone::Accent;
    std::vector<double> values; ///< One for each of the equal bins.
};

/// Series over the same bins, drawn over one another. Marks are placed from 0 (left) to 1 (right).
struct Histogram
{
    Axis vertical;
    std::vector<Series> series;
    std::vector<Tick> marks;
    std::optional<Tick> line;
};

struct IncidentCard
{
    int rank = 0;
    QString title;
    QString verdict; ///< Empty if there is none.
    QString facts;
    QStringList reasons;
    QString note;
};

using Block = std::variant<Masthead, Heading, Paragraph, Figures, Grid, Matrices, Histogram, IncidentCard>;

struct Content
{
    QString title;
    std::vector<Block> blocks;

    void add(Block block) { blocks.push_back(std::move(block)); }
};

} // namespace flowsieve::report
