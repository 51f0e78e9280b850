// The artwork. A turtle stands on (0, 0), faces right, and takes its shell from `color`.

export const ARTWORK = `
<svg class="artwork" aria-hidden="true">
  <defs>
    <g id="turtle" stroke="#3b3324" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <g fill="#d9dd94">
        <path d="M-27-13l-11 4 11 1z"/>
        <path d="M-22-10v7q0 3 3 3h8q2-1 0-4v-6zM8-10v7q0 3 3 3h8q2-1 0-4v-6z"/>
        <path d="M22-10q7 0 9-4 12 1 12-9 0-9-9-9-8 0-9 9l-4 4z"/>
      </g>
      <path d="M-29-12C-29-43 27-43 27-12z" fill="currentColor"/>
      <rect x="-31" y="-14" width="60" height="6" rx="3" fill="#fbf0cf"/>
      <path d="M-22-19q1-6 7-10" fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="2.5"/>
      <circle cx="36" cy="-25" r="1.1" fill="#3b3324"/>
      <path d="M35-19.5q3 1.5 5.5-1" fill="none" stroke-width="1.3"/>
      <circle cx="31.5" cy="-20.5" r="2" fill="#f2a08a" stroke="none"/>
    </g>
    <!-- Each colour has a shape too. -->
    <path id="mark-red" d="M0 7C-13-2-5-11 0-4 5-11 13-2 0 7z"/>
    <path id="mark-yellow" d="M0-8l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6L0 4.4l-5 2.8 1.2-5.6L-8-2.2l5.6-.6z"/>
    <path id="mark-green" d="M0-7.5l7.5 13.5h-15z"/>
    <circle id="mark-blue" r="6.2"/>
    <path id="mark-purple" d="M-5.5-5.5h11v11h-11z"/>
    <path id="mark-any" d="M-4-3q0-4 4-4t4 3.5Q4-1 0 1v1m0 4v.2" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/>
    <path id="mark-last" d="M-7-6v12M7 0H-2m4-4.5L-2.5 0 2 4.5" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
    <g id="lettuce" stroke="#3c6b2a" stroke-width="1.8" stroke-linejoin="round">
      <path d="M0 0C-30 2-34-26-18-26-22-44 22-44 18-26 34-26 30 2 0 0z" fill="#7cc453"/>
      <path d="M0-1C-20-3-18-31 0-31S20-3 0-1z" fill="#c3ec8f"/>
      <path d="M0-2v-20m0 12l-6-6m6 1l6-6" fill="none" stroke-width="1.3" stroke-linecap="round"/>
    </g>
    <g id="daisy">
      <path d="M0 0v-12M-7 0l-2-7M7 0l2-6" stroke="#6da24a" stroke-width="2" stroke-linecap="round"/>
      <path d="M0-20v12M-5.2-17l10.4 6M-5.2-11l10.4-6" stroke="#fffdf5" stroke-width="4" stroke-linecap="round"/>
      <circle cy="-14" r="2.8" fill="#f3bd35"/>
    </g>
    <g id="robot">
      <path d="M1 5h18v13H1zM9 1h2v4H9z" fill="currentColor" stroke="currentColor" stroke-linejoin="round"/>
      <path d="M6.5 9v1.5m7-1.5v1.5M7 14.5h6" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>
    </g>
  </defs>
</svg>`;
