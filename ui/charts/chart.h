// What all charts share: export, a placeholder, and items that can be pointed at, walked through and
// activated.
#pragma once

#include <QVariant>
#include <QWidget>

namespace flowsieve {

/// All text given to a chart is shown as it is, never as markup. A chart looks clickable only while something
/// is connected to one of its signals.
class Chart : public QWidget
{
    Q_OBJECT

public:
    /// Names the chart for screen readers and in saved files. It is not drawn.
    void setTitle(const QString& title) { setAccessibleName(title); }

    /// The sentence shown while there is nothing to draw.
    void setPlaceholder(const QString& sentence);
    virtual bool isEmpty() const { return itemCount() == 0; }

    /// The chart at twice its size on the screen.
    QImage image();
    QByteArray svg();

    /// The figures with a header line, separated by tabs, and safe to paste into a spreadsheet.
    QString dataAsText() const;

    /// These write the file whole, or throw Error and leave it as it was.
    void savePng(const QString& path);
    void saveSvg(const QString& path);

    void copyImage();
    void copyData() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    using Rows = QList<QVariantList>;
    static constexpr int noItem = -1;

    Chart(const QString& title, QWidget* parent);

    virtual void paintChart(QPainter& painter) = 0;
    virtual Rows dataRows() const = 0;

    /// A chart that scrolls overrides these two to export all of itself.
    virtual QSize pictureSize() const { return size(); }
    virtual void paintPicture(QPainter& painter) { paintChart(painter); }

    virtual int itemCount() const = 0;
    virtual QRectF itemRect(int item) const = 0;
    virtual QString describeItem(int item) const = 0;

    /// By default, of the items whose rectangle holds `position`, the one whose centre is nearest.
    virtual int itemAt(QPointF position) const;
    virtual void activateItem(int /*item*/) {}

    /// How many items the up and down keys skip.
    virtual int itemsPerRow() const { return 1; }
    virtual void revealItem(int /*item*/) {}

    /// Marks the item under the pointer, or the one that the keyboard is on.
    virtual void paintHighlight(QPainter& painter, int item, bool focused);

    bool showsFocus() const;
    int lineHeight() const { return fontMetrics().height(); }
    QFont smallFont() const;
    QColor textColor() const { return palette().color(QPalette::Text); }
    QColor mutedColor() const { return palette().color(QPalette::PlaceholderText); }
    QColor surfaceColor() const { return palette().color(QPalette::Base); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool isItem(int item) const { return item >= 0 && item < itemCount(); }
    bool isClickable() const;
    void moveTo(int item);
    void preparePainter(QPainter& painter) const;
    void paintForExport(QPainter& painter);
    void askAndSave(const QString& suffix, const QString& filter, void (Chart::*save)(const QString&));

    QString m_placeholder;
    int m_hovered = noItem;
    int m_pressed = noItem;
    int m_current = 0;
};

} // namespace flowsieve
