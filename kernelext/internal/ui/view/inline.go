package view

// InlineScripts lists the scripts that [View.Standalone] writes, so that a page's policy can allow those and no others.
func InlineScripts() []string { return []string{commonScript, Script()} }
