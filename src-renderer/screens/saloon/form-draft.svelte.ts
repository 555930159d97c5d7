import type { z } from 'zod';
import { app } from '../../services/app-state.svelte';

function stored<Form>(key: string, schema: z.ZodType<Form>): Form | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? 'null'));
  } catch {
    return undefined;
  }
}

/** What is entered in a form, kept on this computer until it is used. Make it as its component starts. */
export class FormDraft<Form extends object> {
  readonly form: Form;
  private readonly key: string;
  private isForgotten = false;

  constructor(name: string, schema: z.ZodType<Form>, fresh: NoInfer<Form>) {
    this.key = `saloon-draft/${app.campaignId}/${name}`;
    const untouched = JSON.stringify(fresh);
    this.form = $state(stored(this.key, schema) ?? fresh);
    $effect(() => {
      const entered = JSON.stringify(this.form);
      // An untouched form is not kept, so that the next one starts from the latest game.
      if (this.isForgotten || entered === untouched) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, entered);
    });
  }

  forget(): void {
    this.isForgotten = true;
    localStorage.removeItem(this.key);
  }
}
