#include "ui/report/histogram_svg.h"

#include "ui/report/markup.h"

namespace flowsieve::report {

namespace {

constexpr int chartHeight = 170;
constexpr QRectF plot(56, 26, textWidth - 56 - 30, chartHeight - 26 - 20);

QString at(double position)
{
    return QString::number(position, 'f', 1);
}

QString colorName(Tone tone)
{
    return toneColor(tone, QPalette(Qt::white, Qt::white)).name();
}

QString label(QPointF place, const char* anchor, const QString& text, Tone tone = Tone::Muted)
{
    return QStringLiteral(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)")
        .arg(at(place.x()), at(place.y()), QLatin1String(anchor), colorName(tone), escaped(text));
}

QString rule(QPointF from, QPointF to, double opacity)
{
    return QStringLiteral(R"(<path d="M%1 %2L%3 %4" stroke="%5" stroke-opacity="%6"/>)")
        .arg(at(from.x()), at(from.y()), at(to.x()), at(to.y()), colorName(Tone::Muted), at(opacity));
}

double xAt(double unit)
{
    return plot.left() + unit * plot.width();
}

double yAt(const Scale& scale, double value)
{
    return plot.bottom() - scale.toUnit(value) * plot.height();
}

QString steps(const Series& series, const Scale& scale)
{
    QString path = u'M' + at(plot.left()) + u' ' + at(plot.bottom());
    for (double bin = 0; const double value : series.values)
        path += u'V' + at(yAt(scale, value)) + u'H' + at(xAt(++bin / double(series.values.size())));
    return QStringLiteral(R"(<path d="%1V%2" fill="%3" fill-opacity="0.4" stroke="%3"/>)")
        .arg(path, at(plot.bottom()), colorName(series.tone));
}

} // namespace

QString svgOf(const Histogram& histogram)
{
    constexpr double legendLine = 11;
    constexpr double legendStep = 96;

    Extent extent;
    extent.include(0);
    for (const Series& series : histogram.series) {
        for (const double value : series.values)
            extent.include(value);
    }
    const Scale scale(histogram.vertical, extent);

    QString marks = label({0, legendLine}, "start", histogram.vertical.title);
    for (const Tick& tick : scale.ticks(4)) {
        const double y = yAt(scale, tick.value);
        marks += rule({plot.left(), y}, {plot.right(), y}, 0.2)
                 + label({plot.left() - 6, y + 4}, "end", tick.label);
    }
    double legendX = textWidth - legendStep * double(histogram.series.size());
    for (const Series& series : histogram.series) {
        marks +=
            steps(series, scale) + label({legendX, legendLine}, "start", "■ " + series.name, series.tone);
        legendX += legendStep;
    }
    for (const Tick& mark : histogram.marks) {
        const double x = xAt(mark.value);
        marks += rule({x, plot.bottom()}, {x, plot.bottom() + 4}, 0.6)
                 + label({x, chartHeight - 4}, "middle", mark.label);
    }
    if (const std::optional<Tick>& line = histogram.line) {
        const double x = xAt(line->value);
        marks += rule({x, plot.top() - 8}, {x, plot.bottom()}, 1)
                 + label({x + 4, plot.top() - 1}, "start", line->label);
    }
    return QStringLiteral(R"(<svg viewBox="0 0 %1 %2" font-size="10" role="img">%3</svg>)")
        .arg(QString::number(textWidth), QString::number(chartHeight), marks);
}

} // namespace flowsieve::report
