// One headline figure: a caption, a large value and a line of detail.
#pragma once

#include <QAbstractButton>

namespace flowsieve {

class MetricTile : public QAbstractButton
{
    Q_OBJECT

public:
    explicit MetricTile(const QString& caption, QWidget* parent = nullptr);

    /// Causes no new layout, so it may be called all through a drag.
    void setValue(const QString& value, const QString& detail = {});
    QString value() const { return m_value; }
    QString detail() const { return m_detail; }

    /// Only a clickable tile takes the focus and emits clicked().
    void setClickable(bool clickable);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool hitButton(const QPoint& position) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    QFont valueFont() const;

    QString m_caption;
    QString m_value;
    QString m_detail;
    bool m_clickable = false;
};

} // namespace flowsieve
