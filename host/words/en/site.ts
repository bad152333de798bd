// The browser edition, its storage and its updates.
export const SITE_EN = {
  'site-starting': 'Setting out the seeds…',
  'host-cannot-start':
    'Sowlight could not start in this browser. It needs a recent Chrome, Edge, Firefox or Safari.',
  'try-starting-again': 'Try again',
  'tab-superseded': 'Sowlight was opened in another tab, so this one has stopped.',
  'play-in-this-tab': 'Play here',
  'needs-node-host': 'A browser cannot do that. It needs Sowlight installed on a computer.',
  'storage-full': 'its storage is full',
  'storage-warning':
    '{storage, select, full {Not saved: the browser’s storage is full.} newer {Not saved: a newer Sowlight has used this browser.} refused {Not saved: this browser allows no storage.} other {Not saved: the browser’s storage is failing.}} You can play on. Export your games before you close this tab.',

  'update-ready': 'A new version is ready. Your game is kept.',
  'update-ready-unsaved': 'A new version is ready. Export your games first.',
  'update-now': 'Update',
  'update-later': 'Later',
  'home-screen-warning': 'Safari deletes your games if you stay away for 7 days.',
  'home-screen-add': '{device, select, mac {Add to Dock} other {Add to Home Screen}}',
  'home-screen-why':
    'Safari deletes your games if you do not come here for seven days. {device, select, mac {In the Dock} other {On the Home Screen}}, Sowlight keeps them. It starts empty there, so bring your games along.',
  'home-screen-export': 'If you have games to keep, press “Export everything” below.',
  'home-screen-how':
    '{device, select, mac {In Safari 17 or newer, choose Add to Dock in the File menu.} other {In Safari, press Share, and then Add to Home Screen.}}',
  'home-screen-import':
    'Open Sowlight by its new icon, and press “Import” on Games. From then on, play only there.',
} as const;
