#pragma once

#include <QTextBrowser>

namespace quantscope {

struct ManualPage;

/// Shows one page of the manual, in the window's type and colours. It follows no link itself.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    void showPage(const ManualPage& page);
    /// Returns whether the page has such a heading. Without one, it goes to the top.
    bool scrollToHeading(const QString& anchor);
    /// Marks the words wherever they stand, and brings the first of them below the top of the view into sight.
    void highlight(const QStringList& words);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void fitImages();

    const ManualPage* m_page = nullptr;
};

} // namespace quantscope
